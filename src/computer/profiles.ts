import { estimateCombat, planCombat } from '../rules/attacks/combat.ts';
import { planShooting } from '../rules/attacks/shooting.ts';
import { allowsCharge, estimateVolley } from '../rules/attacks/volley.ts';
import { planWrecking, structureOf } from '../rules/attacks/wrecking.ts';
import { INCH } from '../rules/geometry/spot.ts';
import type { Unit } from '../rules/units/army.ts';
import type { Card } from '../rules/units/card.ts';
import { type ModelGroup, modelGroupsOf } from '../rules/units/model-groups.ts';
import { planTest } from '../rules/units/morale.ts';
import { chargeBarOf, LONGEST_CHARGE, planCharge } from '../rules/units/movement.ts';
import { remembered } from '../rules/units/remembered.ts';
import { type Battlefield, modelsIn, type Troop } from '../rules/units/troop.ts';

// What one blip's cards can do to another's, both at full strength. Every figure is the rules' own estimate, asked for
// once and kept, since a turn weighs the same pair at thousands of places.

export interface Profile {
  readonly troop: Troop;
  readonly models: number;
  readonly wounds: number;
}

export interface Shots {
  /** In Wounds, or Hull Points. */
  readonly harm: number;
  readonly allowsCharge: boolean;
}

const PLAIN_FIELD: Battlefield = { turn: 2, dark: false, hull: false, quake: false };
const NO_SHOTS: Shots = { harm: 0, allowsCharge: true };
/** The ranges and half ranges that weapons commonly have, in inches. */
const RANGES = [6, 8, 9, 12, 15, 18, 24, 30, 36, 48, 72];
const MOST_PROFILES = 400;

export function woundsIn(groups: readonly ModelGroup[]): number {
  return groups.reduce((all, { left, wounds, lost }) => all + (left ? left * (wounds ?? 1) - lost.wounds : 0), 0);
}

function profileOfTroop(troop: Troop): Profile {
  return { troop, models: Math.max(1, modelsIn(troop)), wounds: Math.max(1, woundsIn(troop.groups)) };
}

const textOf = remembered((card: Card) => JSON.stringify(card));
const profiles = new Map<string, Profile>();

/** Cards are told apart by what they say, since a worker is sent new copies of them at each turn. */
export function profileOf(cards: readonly Card[]): Profile {
  const key = cards.map(textOf).join();
  const known = profiles.get(key);
  if (known) return known;
  const units = cards.map(
    (_, id): Unit => ({ id, name: 0, role: 'unit', warlord: false, inside: null, models: null, points: null }),
  );
  const stored = cards.map((card) => ({ revision: 0, card }));
  const profile = profileOfTroop({ groups: modelGroupsOf((_, id) => stored[id] ?? null, { army: 0 }, units) });
  if (profiles.size >= MOST_PROFILES) profiles.clear();
  profiles.set(key, profile);
  return profile;
}

/** More Hull Points than any objective has, since no estimate goes past them. */
const AMPLE_HULL_POINTS = 20;

export const OBJECTIVE = profileOfTroop(structureOf('objective', 0, AMPLE_HULL_POINTS));

const volleys = remembered((_: Profile) => remembered((__: Profile): Shots[] => []));

/** `range` is in tenths. */
export function shotsAt(firers: Profile, target: Profile, range: number, moved: boolean): Shots {
  const band = RANGES.findIndex((inches) => range <= inches * INCH);
  if (band < 0) return NO_SHOTS;
  const known = volleys(firers)(target);
  const key = 2 * band + Number(moved);
  const earlier = known[key];
  if (earlier) return earlier;
  const volley = planShooting({ ...firers.troop, moved }, target.troop, PLAIN_FIELD, { range: RANGES[band] ?? null });
  const shots = volley.ok ? { harm: estimateVolley(volley.value), allowsCharge: allowsCharge(volley.value) } : NO_SHOTS;
  known[key] = shots;
  return shots;
}

const rounds = remembered((chargers: Profile) =>
  remembered((target: Profile) => {
    const combat = planCombat(
      [
        { ...chargers.troop, side: 0, charged: true },
        { ...target.troop, side: 1, wasCharged: true },
      ],
      PLAIN_FIELD,
    );
    const [taken = 0, dealt = 0] = combat.ok ? estimateCombat(combat.value) : [];
    return { dealt, taken };
  }),
);

/** The Wounds of the first round of combat, as the chargers see them. */
export function roundAfterCharge(chargers: Profile, target: Profile): Readonly<{ dealt: number; taken: number }> {
  return rounds(chargers)(target);
}

/** The Hull Points that its blows would cost an objective. */
export const blowsAtObjective = remembered(({ troop }: Profile): number => {
  const blows = chargeBarOf(troop) === null ? planWrecking(troop, OBJECTIVE.troop, PLAIN_FIELD) : null;
  return blows?.ok ? estimateVolley(blows.value) : 0;
});

function chargeChancesOf({ troop }: Profile, quake: boolean): number[] {
  return Array.from({ length: LONGEST_CHARGE + 1 }, (_, inches) => {
    const charge = chargeBarOf(troop) === null ? planCharge(troop, troop, { ...PLAIN_FIELD, quake }, inches) : null;
    return charge?.ok ? charge.value.chance : 0;
  });
}

const chargeChances = remembered((profile: Profile) => [false, true].map((quake) => chargeChancesOf(profile, quake)));

export function chanceOfCharge(chargers: Profile, inches: number, quake: boolean): number {
  return chargeChances(chargers)[Number(quake)]?.[inches] ?? 0;
}

const WORST_MARGIN = 8;

const moraleChances = remembered(({ troop }: Profile) =>
  Array.from({ length: WORST_MARGIN + 1 }, (_, margin) => planTest(troop, PLAIN_FIELD, 'morale', margin).chance),
);

/** That it fails its Morale check for losing a combat by so many Wounds. */
export function chanceOfBreaking(profile: Profile, margin: number): number {
  return 1 - (moraleChances(profile)[Math.min(WORST_MARGIN, Math.round(margin))] ?? 1);
}
