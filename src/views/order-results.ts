import type { BlowReason } from '../rules/attacks/blows.ts';
import type { CombatRoll, Fate, StrikeRoll } from '../rules/attacks/combat-roll.ts';
import type { FireReason } from '../rules/attacks/volley.ts';
import type { Concussion, VolleyRoll, WeaponRoll } from '../rules/attacks/volley-roll.ts';
import { typeLineOf } from '../rules/attacks/weapon-groups.ts';
import { INNATE, type WeaponRef } from '../rules/attacks/weapon-use.ts';
import type { GameEvent, Move } from '../rules/campaign/events.ts';
import { undoneSteps } from '../rules/campaign/game.ts';
import type { Die } from '../rules/dice.ts';
import { opposite, type Side } from '../rules/side.ts';
import { dealOf, type KeyHolder } from '../rules/skirmish/battle.ts';
import type {
  BlastSuffered,
  ChargeRolled,
  CombatFought,
  InCombat,
  StructureAttacked,
  TestTaken,
  UnitShot,
  WoundsRegained,
} from '../rules/skirmish/order-events.ts';
import type { Manner } from '../rules/units/card.ts';
import type { TestRoll } from '../rules/units/morale.ts';
import type { Directory } from './directory.ts';
import type { GameRecord } from './record.ts';

// The dice of each whole-unit order. A weapon's or a rule's name tells what a blip holds, so each is given only to an
// audience that may name that blip.

/** `name` is null, and the lists of rules are empty, where the audience may not know them. */
export type WeaponResult<W = WeaponRoll<FireReason | BlowReason>> = Omit<W, keyof WeaponRef> & {
  readonly name: string | null;
  readonly notApplied: readonly string[];
};

type VolleyResult<R extends string> = Omit<VolleyRoll<R>, 'weapons' | 'losses' | 'ownLosses' | 'spent'> & {
  readonly weapons: readonly WeaponResult<WeaponRoll<R>>[];
};

export type FateResult = Omit<Fate, 'losses' | 'morale'> & {
  readonly morale: { readonly test: TestRoll; readonly breaks: boolean; readonly crumbling: Die | null } | null;
};

type CombatResult = Omit<CombatRoll, 'strikes' | 'fates'> & {
  readonly strikes: readonly WeaponResult<StrikeRoll>[];
  readonly fates: readonly FateResult[];
};

export type OrderResult =
  | (Omit<UnitShot, 'army' | 'roll'> & { readonly roll: VolleyResult<FireReason> })
  | (Omit<StructureAttacked, 'army' | 'roll'> & { readonly roll: VolleyResult<FireReason | BlowReason> })
  | (Omit<CombatFought, 'fighters' | 'roll'> & {
      readonly fighters: readonly Omit<InCombat, 'army'>[];
      readonly roll: CombatResult;
    })
  | ChargeRolled
  | TestTaken
  | WoundsRegained
  | BlastSuffered;

interface Audience {
  readonly directory: Directory;
  /** The side whose private rolls it may see. */
  readonly side: Side | null;
  /** Whether it may know what that blip held at that step. */
  mayName(side: Side, blip: number, step: number): boolean;
}

function withRules<T extends object>(value: T, isNamed: boolean): T {
  return isNamed || !('changedBy' in value) ? value : { ...value, changedBy: [] };
}

function concussionOf(concussion: Concussion | null, isNamed: boolean): Concussion | null {
  return concussion && { ...concussion, test: withRules(concussion.test, isNamed) };
}

/** Who attacked, and which of the two units may be named. */
interface Attacker {
  readonly army: number;
  readonly manner: Manner;
  readonly isNamed: boolean;
  readonly isTargetNamed: boolean;
}

function weaponResult<W extends WeaponRoll<string>>(directory: Directory, by: Attacker, rolled: W): WeaponResult<W> {
  const { unit, revision, weapon: place, ...rest } = rolled;
  const weapon =
    typeof place === 'number'
      ? directory.card(by.army, unit, revision)?.card.weapons[place]
      : INNATE[place as keyof typeof INNATE];
  const shown = by.isNamed ? weapon : undefined;
  return {
    ...rest,
    name: shown?.name ?? null,
    notApplied: shown ? typeLineOf(shown).notAppliedIn(by.manner) : [],
    changedBy: by.isNamed ? rolled.changedBy : [],
    resistedBy: by.isTargetNamed ? rolled.resistedBy : [],
  };
}

function volleyResult<R extends string>(directory: Directory, by: Attacker, roll: VolleyRoll<R>): VolleyResult<R> {
  const { unsaved, slain, wipedOut, adrift, allowsCharge, ordnance } = roll;
  return {
    unsaved,
    slain,
    wipedOut,
    adrift,
    allowsCharge,
    ordnance,
    weapons: roll.weapons.map((each) => weaponResult(directory, by, each)),
    pinning: roll.pinning && withRules(roll.pinning, by.isTargetNamed),
    concussion: concussionOf(roll.concussion, by.isTargetNamed),
  };
}

function fateResult(
  { end, slain, consolidate, concussion, morale, sweep, fallBack }: Fate,
  isNamed: boolean,
): FateResult {
  return {
    end,
    slain,
    consolidate,
    concussion: concussionOf(concussion, isNamed),
    morale: morale && {
      test: withRules(morale.test, isNamed),
      breaks: morale.breaks,
      crumbling: morale.crumbling?.die ?? null,
    },
    sweep: sweep && withRules(sweep, isNamed),
    fallBack: fallBack && withRules(fallBack, isNamed),
  };
}

function combatResult(event: CombatFought, { directory, mayName }: Audience): OrderResult {
  const { fighters, roll } = event;
  const named = fighters.map(({ side, blip }) => mayName(side, blip, event.step));
  const strikes = roll.strikes.map((strike) => {
    const army = fighters[strike.by]?.army ?? 0;
    const isNamed = named[strike.by] === true;
    return weaponResult(
      directory,
      { army, manner: 'fight', isNamed, isTargetNamed: named[strike.at] === true },
      strike,
    );
  });
  const fates = roll.fates.map((fate, place) => fateResult(fate, named[place] === true));
  return {
    ...event,
    fighters: fighters.map(({ side, blip, foes }) => ({ side, blip, foes })),
    roll: { ...withRules(roll, named.every(Boolean)), strikes, fates },
  };
}

function resultOf(event: GameEvent, audience: Audience): OrderResult | null {
  const { directory, mayName } = audience;
  switch (event.type) {
    case 'unitShot': {
      const { army, ...shot } = event;
      const isNamed = mayName(event.side, event.blip, event.step);
      const isTargetNamed = mayName(opposite(event.side), event.target, event.step);
      return { ...shot, roll: volleyResult(directory, { army, manner: 'shoot', isNamed, isTargetNamed }, event.roll) };
    }
    case 'structureAttacked': {
      const { army, ...attack } = event;
      const by = {
        army,
        manner: event.manner,
        isNamed: mayName(event.side, event.blip, event.step),
        isTargetNamed: true,
      };
      return { ...attack, roll: volleyResult(directory, by, event.roll) };
    }
    case 'chargeRolled': {
      const resistedBy = mayName(opposite(event.side), event.target, event.step) ? event.roll.resistedBy : [];
      return { ...event, roll: { ...withRules(event.roll, mayName(event.side, event.blip, event.step)), resistedBy } };
    }
    case 'combatFought':
      return combatResult(event, audience);
    case 'testTaken': {
      if (!event.inSight && event.side !== audience.side) return null;
      const isNamed = mayName(event.side, event.blip, event.step);
      return {
        ...event,
        test: withRules(event.test, isNamed),
        fallBack: event.fallBack && withRules(event.fallBack, isNamed),
      };
    }
    case 'woundsRegained':
      return event.rolls.length > 0 && (event.inSight || event.side === audience.side) ? event : null;
    case 'blastSuffered':
      return event.inSight || event.side === audience.side ? event : null;
    default:
      return null;
  }
}

/** For one player, in private. It names only the side whose key they hold, so it never has to be taken down. */
export function ownResults(
  { game, directory }: GameRecord,
  me: KeyHolder,
  move: Move | null | undefined,
): OrderResult[] {
  const deal = dealOf(game, me);
  // The blips of an earlier deal may have been someone else's.
  const side = deal && (move?.step ?? 0) > deal.id ? me.side : null;
  const audience: Audience = { directory, side, mayName: (each) => each === side };
  return (move?.events ?? []).flatMap((event) => resultOf(event, audience) ?? []);
}

/** It names the blips that have kept their names ever since, so it is only for where a name can be taken down again. */
export function sightedResults({ game, directory }: GameRecord, moves: readonly Move[]): OrderResult[] {
  const undone = undoneSteps(moves);
  const mayName = (side: Side, blip: number, step: number): boolean => {
    const sighting = game.deals[side]?.blips[blip - 1]?.sighting;
    return !game.finish && Boolean(sighting && sighting.step <= step);
  };
  return moves
    .filter(({ step }) => !undone.has(step))
    .flatMap(({ events }) => events.flatMap((event) => resultOf(event, { directory, side: null, mayName }) ?? []));
}
