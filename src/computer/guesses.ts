import { INCH } from '../rules/geometry/spot.ts';
import type { Card } from '../rules/units/card.ts';
import { remembered } from '../rules/units/remembered.ts';
import { type Profile, profileOf, roundAfterCharge, shotsAt } from './profiles.ts';
import type { Shown } from './situation.ts';

// What a hidden enemy blip is taken to hold, and how strong any unit is beside an ordinary squad.

const TROOPERS = 8;

const ORDINARY_SQUAD: Card = {
  kinds: [
    {
      name: 'Trooper',
      count: TROOPERS,
      type: 'Infantry (Line)',
      stats: { M: '7', WS: '4', BS: '4', S: '4', T: '4', W: '1', I: '4', A: '1', Ld: '8', Sv: '3+' },
      rules: [],
    },
  ],
  weapons: [
    { name: 'Gun', count: TROOPERS, bearer: 0, range: '18"', strength: '5', ap: '4', type: 'Assault 2' },
    { name: 'Blade', count: TROOPERS, bearer: 0, range: '-', strength: '+1', ap: '-', type: 'Melee, Rending (6+)' },
  ],
  rules: ['Krak Grenades'],
};

function harmInATurn(profile: Profile, target: Profile): number {
  return shotsAt(profile, target, 12 * INCH, false).harm + roundAfterCharge(profile, target).dealt;
}

/** 1 for an ordinary squad. It grows with both the harm that a unit does and the time for which it lasts. */
export const strengthOf = remembered((profile: Profile): number => {
  const squad = profileOf([ORDINARY_SQUAD]);
  const harm = harmInATurn(profile, squad) / squad.wounds;
  const loss = harmInATurn(squad, profile) / profile.wounds;
  return Math.min(3, Math.max(0.3, Math.sqrt(harm / Math.max(loss, 0.02))));
});

/** What it held when last seen. Failing that, a middling unit of those met in earlier missions, or an ordinary squad. */
export function guessAt(shown: Shown, blip: number): Profile {
  const last = shown.blips.find((each) => each.blip === blip);
  if (last && last.cards.length > 0) return profileOf(last.cards);
  const met = shown.earlier.map((card) => profileOf([card])).sort((a, b) => strengthOf(a) - strengthOf(b));
  return met[met.length >> 1] ?? profileOf([ORDINARY_SQUAD]);
}

/** The furthest that it has been seen to go in one turn, in tenths. */
export function longestMoveOf({ moves }: Shown, blip: number): number {
  const own = moves.filter((move) => move.blip === blip);
  const inTurn = (turn: number): number => own.reduce((all, move) => all + (move.turn === turn ? move.length : 0), 0);
  return Math.max(0, ...own.map(({ turn }) => inTurn(turn)));
}

/** A character who is a unit of its own is likely to be the Warlord. */
export function mayBeWarlord({ troop }: Profile): boolean {
  return troop.groups.some(
    ({ card, kind }) => card.kinds.length === 1 && kind.count === 1 && /character/i.test(kind.type),
  );
}
