import { z } from 'zod';
import type { GameEvent } from '../../rules/campaign/events.ts';
import type { Game } from '../../rules/campaign/game.ts';
import type { Rulings } from '../../rules/campaign/rulings.ts';
import { upgradeMove } from '../upgrades/moves-0.2.0.ts';
import { ATTACK_SCHEMAS } from './attacks.ts';
import { army, BLIP_SCHEMAS, deal } from './blips.ts';
import { acceptScope, CORRECTIONS, heldCorrection, infringement } from './consent.ts';
import { COUNTER_SCHEMAS } from './counters.ts';
import { DECK_SCHEMAS } from './deck.ts';
import { storedFormat } from './format.ts';
import { goal, MISSION_SCHEMAS, missionState, scenario } from './mission.ts';
import { OPEN_ROLL_SCHEMAS } from './open-rolls.ts';
import { ORDER_SCHEMAS } from './orders.ts';
import { bool, event, int, ints, perSide, side } from './parts.ts';

export const winner = z.enum(['attacker', 'defender', 'draw']);
export const ship = z.enum(['frigate', 'cruiser', 'battleship']);
const level = z.enum(['recruit', 'veteran']);
const format = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('campaign'), ship }),
  z.object({ kind: z.literal('mission'), event: z.object({ ship, table: int, cargoBlown: bool }).optional() }),
  z.object({ kind: z.literal('free') }),
]);
export const rulings = z.object({
  seven: z.enum(['quake', 'surge']),
  tie: z.enum(['survives', 'rolloff']),
  cargo: z.enum(['mission', 'campaign']),
  memory: z.enum(['players', 'bot']),
});
const ending = z.enum([
  'triumphantEscape',
  'pyrrhicVictory',
  'fightingRetreat',
  'huntedDown',
  'killingStroke',
  'castIntoTheVoid',
]);
const finish = z.object({ winner: winner.nullable(), ending: ending.nullable() });
const request = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('team'), player: int, side }),
  z.object({ kind: z.literal('handover'), player: int, side, outgoing: int, army: int }),
]);

const order = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('campaign'), ship }),
  z.object({
    kind: z.literal('mission'),
    type: z.enum(['voidstrike', 'wrecking', 'salvation', 'allornothing']),
    goal: goal.nullable(),
    lead: side.nullable(),
  }),
]);
const proposal = z.discriminatedUnion('kind', [
  infringement,
  ...CORRECTIONS,
  z.object({ kind: z.literal('undo'), step: int }),
  z.object({ kind: z.literal('rulings'), rulings: rulings.partial() }),
  z.object({ kind: z.enum(['deal', 'publish']) }),
  z.object({ kind: z.literal('replace'), order, side: side.nullable(), opponent: int.nullable() }),
]);
const question = z.object({ id: int, asker: int, side, proposal, deciders: ints });
const call = z.object({ step: int, at: z.number(), players: ints }).nullable();

/** A row of `moves`. */
export const MOVE_SCHEMA = z.array(
  z.discriminatedUnion('type', [
    event('gameStarted', { format, rulings }),
    event('resultReported', { number: int, scenario, winner }),
    event('gameFinished', { finish }),
    event('rulingsChanged', { rulings: rulings.partial() }),
    event('remindersSet', { hours: int }),
    event('computerSeated', { player: int, level }),
    event('allOrNothingProposed', { mission: int }),
    event('allOrNothingDeclined', {}),
    event('allOrNothingAccepted', {}),
    event('undone', { step: int }),
    event('notesPublished', { side }),
    event('seatTaken', { player: int, side, army: int }),
    event('seatLeft', { player: int, side }),
    event('seatRequested', { request }),
    event('seatRequestDeclined', { player: int }),
    event('handoverAccepted', { player: int, side, army: int, gives: z.enum(['army', 'key', 'nothing']) }),
    event('teamMateRemoved', { player: int, side }),
    event('playerPresent', { player: int }),
    event('playerForgotten', { player: int }),
    event('consentAsked', { question }),
    event('consentGiven', { asker: int, proposal, alone: bool, always: side.optional() }),
    event('correctionHeld', heldCorrection),
    event('alwaysAcceptSet', { side, player: int, scope: acceptScope.nullable() }),
    event('consentRefused', { asker: int, proposal, withdrawn: bool }),
    ...MISSION_SCHEMAS,
    ...DECK_SCHEMAS,
    ...BLIP_SCHEMAS,
    ...ATTACK_SCHEMAS,
    ...ORDER_SCHEMAS,
    ...COUNTER_SCHEMAS,
    ...OPEN_ROLL_SCHEMAS,
  ]),
);

const game = z.object({
  step: int,
  format,
  rulings,
  reminderHours: int,
  computer: z.object({ player: int, level }).nullable(),
  seats: z.object({
    players: z.array(
      z.object({ id: int, side: side.nullable(), army: int, commanded: ints, keys: ints, mayBe: ints, acted: bool }),
    ),
    owners: z.record(z.number(), int),
    present: ints,
    forgotten: ints,
    armySides: z.array(side),
    vacatedBy: perSide(int).partial(),
    requests: z.array(request),
  }),
  fought: z.array(z.object({ scenario, winner })),
  mission: missionState,
  finish: finish.nullable(),
  cargoBlownIn: int.nullable(),
  armies: z.record(z.number(), army),
  deals: perSide(deal.nullable()),
  firstBlood: z.enum(['attacker', 'defender', 'unclear']).nullable(),
  proposed: int.nullable(),
  questions: z.array(question),
  corrections: z.array(z.object(heldCorrection)),
  alwaysAccepts: perSide(z.object({ player: int, scope: acceptScope }).nullable()),
  lastToCloseIn: side.nullable(),
  endedAt: z.number().nullable(),
  published: bool,
  lastCall: z.object({ turn: call, result: call, undo: call }),
});
const snapshot = z.object({ seq: int, game });
const savedRulings = rulings.partial();

export const BOARDING_EVENTS = storedFormat<typeof MOVE_SCHEMA, readonly GameEvent[]>(MOVE_SCHEMA, [upgradeMove]);
export const GAME_STATE = storedFormat<typeof snapshot, Readonly<{ seq: number; game: Game }>>(snapshot);
export const SERVER_RULINGS = storedFormat<typeof savedRulings, Partial<Rulings>>(savedRulings);
