import type { Rolls } from '../../rules/attacks/preview.ts';
import type { Phase } from '../../rules/skirmish/board.ts';
import type { OrderPreview } from '../../rules/skirmish/preview.ts';
import type { AttackingOrder } from '../../views/orders.ts';
import {
  hitWords,
  namesOf,
  notesOf,
  overheatsLine,
  penetrationWords,
  percent,
  saveWords,
  slainLine,
  woundWords,
} from '../attacks/needs.ts';
import { breachWords } from '../campaign/breaches.ts';
import { counterWords } from '../counters/words.ts';
import { count, ranges } from '../text.ts';
import { type Account, aside, joined, type Line, line, present, strong, typed } from '../wording.ts';

// What to expect of a whole unit's order, and why. It names the asker's own weapons and rules, and nothing of the enemy's.

type Of<T extends OrderPreview['type']> = OrderPreview & { readonly type: T };
type Weapons = Of<'shoot' | 'wreck'>['volley']['weapons'] | Of<'fight'>['combat']['strikes'];

const PHASE_NAMES: Readonly<Record<Phase, string>> = { movement: 'Movement', shooting: 'Shooting', assault: 'Assault' };

function needsWords(rolls: Rolls & { readonly count: number }): string {
  const { hit, damage } = rolls;
  return [
    hit ? `${count(rolls.count, 'die', 'dice')}, hit ${hitWords(hit)}` : count(rolls.count, 'hit'),
    damage.kind === 'wounds' ? `wound ${woundWords(damage)}` : penetrationWords(damage),
    `save ${saveWords(rolls)}`,
  ].join(' · ');
}

function changedByLine(rules: readonly string[]): Line | false {
  return rules.length > 0 && aside(line`Changed by ${namesOf(rules)}.`);
}

function reasonLines(weapons: Weapons, unread: readonly string[]): Line[] {
  return present(
    ...notesOf({ reasons: weapons.flatMap(({ reasons }) => [...reasons]), notApplied: [] }),
    changedByLine(weapons.flatMap(({ changedBy }) => changedBy)),
    unread.length > 0 &&
      line`${strong('Left out')}, since the card has no plain numbers for it: ${namesOf(unread)}. Use it as one weapon.`,
  );
}

function volleyLines({ volley, unread }: Of<'shoot' | 'wreck'>): Line[] {
  return present(
    ...volley.weapons.map((weapon) => line`${typed(weapon.name ?? '')} ×${weapon.copies}: ${needsWords(weapon)}`),
    overheatsLine(volley.overheats),
    ...reasonLines(volley.weapons, unread),
  );
}

function shooting(preview: Of<'shoot'>): Account {
  const { unsaved, slain, wipedOut, pinned, allowsCharge, weapons } = preview.volley;
  const isArmoured = weapons.every(({ damage }) => damage.kind === 'armour');
  return {
    headline: `Expect ${unsaved.toFixed(2)} ${isArmoured ? 'glancing or penetrating hits' : 'unsaved wounds'}`,
    lines: present(
      joined(' ', [slainLine(slain, wipedOut), pinned >= 0.005 && `Pinned ${percent(pinned)} of the time.`]),
      ...volleyLines(preview),
      !allowsCharge && aside('It cannot charge after firing these.'),
    ),
  };
}

function wrecking(preview: Of<'wreck'>): Account {
  const { volley, hullPoints, manner } = preview;
  return {
    headline: `${percent(volley.wipedOut)} to destroy it`,
    lines: [
      line`By ${manner === 'shoot' ? 'shooting' : 'blows'}, expect to take ${strong(volley.lost.toFixed(2))} of its ${count(hullPoints, 'Hull Point')}.`,
      ...volleyLines(preview),
    ],
  };
}

function charging({ charge }: Of<'charge'>): Account {
  const { chance, distance, needs, forMove, slowed, changedBy } = charge;
  const why = [
    forMove !== 0 && `${forMove > 0 ? '+' : '−'}${Math.abs(forMove)} for its Move.`,
    slowed && '−2 for the Hull Quake.',
  ];
  return {
    headline: `${percent(chance)} to reach`,
    lines: present(
      needs > 12
        ? line`It must cover ${distance}", which no roll can.`
        : line`It must cover ${distance}", and needs ${strong(`${needs} or more`)} on 2D6.`,
      why.some(Boolean) && aside(joined(' ', why)),
      changedByLine(changedBy),
    ),
  };
}

function fighting({ combat, fighters, unread }: Of<'fight'>): Account {
  const { dealt, taken, wins, strikes } = combat;
  const strikeLines = strikes.map((strike) => {
    const striker = fighters[strike.by];
    const who = striker && counterWords(striker.side, striker.blip);
    return line`${strong(`I${strike.step}`)} ${joined(', ', [who, strike.name && typed(strike.name)])}: ${needsWords(strike)}`;
  });
  return {
    headline: `Expect ${dealt.toFixed(2)} wounds dealt and ${taken.toFixed(2)} taken`,
    lines: [
      line`You win ${strong(percent(wins[0]))} of the time, and lose ${percent(wins[1])}.`,
      ...strikeLines,
      ...reasonLines(strikes, unread),
    ],
  };
}

function expected(preview: OrderPreview): Account {
  switch (preview.type) {
    case 'shoot':
      return shooting(preview);
    case 'wreck':
      return wrecking(preview);
    case 'charge':
      return charging(preview);
    case 'fight':
      return fighting(preview);
  }
}

export function needsAcceptLine(violations: OrderPreview['violations']): Line {
  return line`${strong('This needs the other side’s Accept.')} ${violations.map(breachWords).join(' ')}`;
}

function warnings({ violations, endsPhase, testsFirst }: OrderPreview): Line[] {
  const waiting = endsPhase?.yetToAct ?? [];
  return present(
    violations.length > 0 && needsAcceptLine(violations),
    endsPhase &&
      waiting.length > 0 &&
      line`${strong(`This ends your ${PHASE_NAMES[endsPhase.phase]} phase`)}, in which ${waiting.length === 1 ? 'blip' : 'blips'} ${ranges(waiting)} could still act.`,
    testsFirst && aside('A Morale check is due, and is rolled first.'),
  );
}

export function previewAccount(order: AttackingOrder, preview: OrderPreview): Account {
  const { headline, lines } = expected(preview);
  const changes = order.type === 'shoot' ? order.changes : undefined;
  // A long list of weapons may be cut short, so whatever must be read comes before it.
  return {
    headline,
    lines: [
      ...warnings(preview),
      ...lines,
      ...notesOf({ reasons: [], notApplied: preview.notApplied, remarks: preview.doubts, changes }),
    ],
  };
}
