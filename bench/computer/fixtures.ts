import { choose } from '../../src/computer/choose.ts';
import { readyMade } from '../../src/rosters/forces.ts';
import type { OneOff } from '../../src/rules/campaign/format.ts';
import { GOALS } from '../../src/rules/deck/goals.ts';
import { type BySide, bySide, type Side, type Winner } from '../../src/rules/side.ts';
import { FORCES, type Force } from '../../src/rules/units/forces.ts';
import { idle } from './idle.ts';
import { rush } from './rush.ts';
import { type Fixture, type Player, type Recruits, SelfPlay } from './self-play.ts';

// Who plays whom in what, as plain data that a thread can be sent.

const PLAYERS = {
  idle: { choose: idle, level: 'recruit' },
  rush: { choose: rush, level: 'recruit' },
  recruit: { choose, level: 'recruit' },
  veteran: { choose, level: 'veteran' },
} as const satisfies Record<string, Omit<Player, 'army'>>;

export type Name = keyof typeof PLAYERS;

export const KINDS = ['voidstrike', ...GOALS, 'salvation', 'allornothing'] as const;
export type Kind = (typeof KINDS)[number];

export interface Pairing {
  readonly seed: number;
  readonly kind: Kind;
  readonly names: BySide<Name>;
  readonly forces: BySide<Force>;
  /** The side of the player whose wins are counted. */
  readonly counted: Side;
  /** Each force is made up to so many blips, with more of its own units. */
  readonly blips?: number;
}

export interface Outcome {
  readonly pairing: Pairing;
  /** Null if the game was stuck. */
  readonly winner: Winner | null;
  readonly faults: readonly string[];
  readonly thinking: BySide<readonly number[]>;
}

const MATCHES = FORCES.flatMap((attacker) =>
  FORCES.filter((defender) => defender !== attacker).map((defender) => ({ attacker, defender })),
);

function inTurn<T>(items: readonly T[], turn: number): T {
  return items[turn % items.length] as T;
}

/**
 * The seed picks the mission and the two forces. It is played twice, and the players change places, so that each has
 * the side and the force that the other had.
 */
export function pairingsOf(seed: number, one: Name, other: Name): Pairing[] {
  const kind = inTurn(KINDS, seed);
  const forces = inTurn(MATCHES, Math.floor(seed / KINDS.length));
  // Between like players that would be one game twice, so there the forces change sides.
  const second = one === other ? { attacker: forces.defender, defender: forces.attacker } : forces;
  return [
    { seed, kind, forces, names: { attacker: one, defender: other }, counted: 'attacker' },
    { seed, kind, forces: second, names: { attacker: other, defender: one }, counted: 'defender' },
  ];
}

function missionOf({ kind, seed }: Pairing): OneOff {
  if (kind === 'voidstrike' || kind === 'allornothing') return { type: kind, goal: null, lead: null };
  if (kind !== 'salvation') return { type: 'wrecking', goal: kind, lead: null };
  return {
    type: kind,
    goal: null,
    lead: inTurn([null, 'attacker', 'defender', null, 'attacker', 'defender', null] as const, seed),
  };
}

function armyOf(force: Force, blips: number | undefined): Recruits {
  const { units } = readyMade(force);
  if (blips === undefined) return units;
  const squads = units.filter(({ role, retinueOf }) => role === 'unit' && retinueOf === null);
  const missing = blips - units.filter(({ retinueOf }) => retinueOf === null).length;
  return [...units, ...Array.from({ length: missing }, (_, index) => inTurn(squads, index))];
}

export function fixtureOf(pairing: Pairing): Fixture {
  const { seed, names, forces, blips } = pairing;
  const players = bySide((side) => ({ ...PLAYERS[names[side]], army: armyOf(forces[side], blips) }));
  return { seed, players, mission: missionOf(pairing) };
}

export function outcomeOf(pairing: Pairing): Outcome {
  const play = new SelfPlay(fixtureOf(pairing));
  const { faults, thinking } = play;
  try {
    return { pairing, faults, thinking, winner: play.play().winner };
  } catch (error) {
    return { pairing, thinking, winner: null, faults: [...faults, `${pairing.kind}, seed ${pairing.seed}: ${error}`] };
  }
}
