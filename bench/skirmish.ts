import { NEW_GAME } from '../src/rules/campaign/game.ts';
import { generatePlan, STYLES, type Style } from '../src/rules/deck/generate.ts';
import { SEALED } from '../src/rules/deck/state.ts';
import { squareSpots } from '../src/rules/deck/table.ts';
import { type Chance, seeded, shuffle, tray } from '../src/rules/dice.ts';
import type { PlayEvent } from '../src/rules/mission/events.ts';
import { evolvePlay } from '../src/rules/mission/evolve.ts';
import type { Mission } from '../src/rules/mission/mission.ts';
import { SIDES } from '../src/rules/side.ts';
import { type Skirmish, skirmishOf } from '../src/rules/skirmish/battle.ts';
import { apply, options, played } from '../src/rules/skirmish/core.ts';
import { sideToPlay } from '../src/rules/skirmish/sequence.ts';
import type { Unit } from '../src/rules/units/army.ts';
import type { Card } from '../src/rules/units/card.ts';
import { median, percentile, type Row } from './row.ts';

const UNITS_A_SIDE = 15;
const ORDERS_A_TURN = 30;
const PLAYER_TURNS = 10;

const STATS = { M: '7', WS: '4', BS: '4', S: '4', T: '4', W: '1', I: '4', A: '1', Ld: '8', Sv: '3+' };

/** Nine troopers and a leader, with two guns and a blade. Each unit has a card of its own. */
function squad(): Card {
  const kinds = [
    { name: 'Trooper', count: 9, type: 'Infantry (Line)', stats: STATS, rules: [] },
    { name: 'Leader', count: 1, type: 'Infantry (Character, Line)', stats: { ...STATS, A: '2' }, rules: [] },
  ];
  const weapons = kinds.flatMap(({ count }, bearer) => [
    { name: 'Rifle', count, bearer, range: '24"', strength: '4', ap: '5', type: 'Rapid Fire' },
    { name: 'Sidearm', count, bearer, range: '12"', strength: '4', ap: '5', type: 'Pistol 1' },
    { name: 'Blade', count, bearer, range: '-', strength: 'User', ap: '-', type: 'Melee, Shred' },
  ]);
  return { kinds, weapons, rules: ['Stubborn'] };
}

/** Turn 1, with both sides spread over the whole plan so that there is shooting and fighting from the start. */
function opening(style: Style, seed: number, chance: Chance): Skirmish<Mission> {
  const plan = generatePlan({ seed, style, size: '48x48' });
  if (!plan.ok) throw new Error(plan.refusal.reason);
  const units = Array.from(
    { length: UNITS_A_SIDE },
    (_, index): Unit => ({
      id: index + 1,
      name: 0,
      role: 'unit',
      warlord: false,
      inside: null,
      models: 10,
      points: null,
    }),
  );
  const spots = shuffle(squareSpots(plan.value), chance);
  const events: PlayEvent[] = [
    { type: 'planLaid', id: 1, plan: plan.value, state: SEALED },
    ...SIDES.flatMap((side, army): PlayEvent[] => [
      {
        type: 'blipsLocked',
        side,
        step: 2 + army,
        army,
        units,
        blips: units.map(({ id }) => [id]),
        seal: '',
        replaces: false,
      },
      {
        type: 'countersPlaced',
        side,
        placings: spots.splice(0, UNITS_A_SIDE).map((spot, index) => ({ blip: index + 1, spot })),
      },
    ]),
    { type: 'turnStarted', turn: 1 },
  ];
  return structuredClone(skirmishOf(events.reduce(evolvePlay, NEW_GAME), () => ({ revision: 0, card: squad() })));
}

function timing<T>(times: number[], work: () => T): T {
  const start = performance.now();
  const result = work();
  times.push(performance.now() - start);
  return result;
}

/** Each side gives random orders of those on offer: first its moves and doors, then its shots, then its charges and fights. */
function play(start: Skirmish<Mission>, chance: Chance, times: Record<string, number[]>): void {
  let state = start;
  for (let turn = 0; turn < PLAYER_TURNS; turn++) {
    const side = sideToPlay(state.mission) ?? 'attacker';
    for (let given = 0; given < ORDERS_A_TURN; given++) {
      const wanted = [['move', 'door'], ['shoot'], ['charge', 'fight']][Math.floor((3 * given) / ORDERS_A_TURN)];
      const offered = timing(times.options ?? [], () => options(state, side)).flatMap(({ orders }) => orders);
      const [order] = shuffle(
        offered.filter(({ type }) => wanted?.includes(type)),
        chance,
      );
      const events = order && timing(times[order.type] ?? [], () => apply(state, order, tray(chance)));
      if (events?.ok) state = played(state, events.value);
    }
    state = evolvePlay(state, { type: 'playerTurnEnded', side, turn: state.mission.turn });
    if (!sideToPlay(state.mission)) state = evolvePlay(state, { type: 'turnStarted', turn: state.mission.turn + 1 });
  }
}

export async function benchSkirmish(): Promise<Row[]> {
  const chance = seeded(1);
  const times = { move: [], door: [], shoot: [], charge: [], fight: [], options: [] };
  for (const style of STYLES) for (const seed of [1, 2, 3]) play(opening(style, seed, chance), chance, times);
  return Object.entries(times).map(([name, taken]) => {
    const limit = name === 'options' ? 5 : 0.3;
    return {
      measure: `${name === 'options' ? '`options`' : `\`apply\`, ${name}`}: ${UNITS_A_SIDE} units a side`,
      value: `median ${median(taken).toFixed(2)} ms, 95th percentile ${percentile(taken, 0.95).toFixed(2)} ms`,
      target: `median under ${limit} ms`,
      met: median(taken) < limit,
    };
  });
}
