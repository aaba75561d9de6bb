import { expect, test } from 'vitest';
import { floorOf } from '../../src/rules/deck/floor.ts';
import { generatePlan, STYLES } from '../../src/rules/deck/generate.ts';
import { squareSpots } from '../../src/rules/deck/table.ts';
import { seeded, shuffle, tray } from '../../src/rules/dice.ts';
import { isClear } from '../../src/rules/geometry/clearance.ts';
import { evolvePlay } from '../../src/rules/mission/evolve.ts';
import { findEvent } from '../../src/rules/result.ts';
import { opposite, SIDES } from '../../src/rules/side.ts';
import { inPlay } from '../../src/rules/skirmish/blip.ts';
import { apply, check, options, played } from '../../src/rules/skirmish/core.ts';
import { observe } from '../../src/rules/skirmish/observe.ts';
import { foesOf } from '../../src/rules/skirmish/party.ts';
import { isUnitOrder, preview } from '../../src/rules/skirmish/preview.ts';
import { sideToPlay } from '../../src/rules/skirmish/sequence.ts';
import { REACTIONS } from '../../src/rules/skirmish/standing-orders.ts';
import { ORDER_SCHEMAS } from '../../src/store/schemas/orders.ts';
import { publicEvents } from '../../src/views/log.ts';
import { acted, skirmish, squad } from '../support/skirmish.ts';
import { THOROUGH } from '../support/thorough.ts';

const CARDS = [
  squad({ Sv: '5+' }),
  squad({ rifle: 'Assault 2, Pinning, Concussive (1)', Sv: '6+', Ld: '6' }),
  squad({ M: '12', A: '3', rules: ['Fear (1)'], rifle: 'Assault 2, Gets Hot' }),
  squad({ W: '3', S: '8', rules: ['It Will Not Die (4+)'], rifle: 'Heavy 1, Blast (3")' }),
  null,
];
const SEEDS = Array.from({ length: THOROUGH ? 60 : 6 }, (_, index) => index + 1);
const PHASES = [['move', 'door'], ['shoot'], ['charge', 'wreck'], ['fight', 'move']];

function opening(seed, chance) {
  const plan = generatePlan({ seed, style: STYLES[seed % 3], size: '36x36' }).value;
  const spots = shuffle(squareSpots(plan), chance);
  const army = () => spots.splice(0, 7).map(({ x, y }) => [x / 10, y / 10, CARDS[chance(CARDS.length)]]);
  return SIDES.reduce(
    (state, side, deal) => {
      const orders = { army: REACTIONS.filter(() => chance(3) > 0), units: {}, weapons: {} };
      return evolvePlay(state, { type: 'standingOrdersSet', side, deal, orders });
    },
    skirmish(army(), army(), { plan }),
  );
}

/** Six player turns of orders from those on offer. Each step has the state before it, its order if any, and its events. */
function randomPlay(seed) {
  const chance = seeded(seed);
  const steps = [];
  let state = opening(seed, chance);
  for (let turn = 0; turn < 6; turn++) {
    const side = sideToPlay(state.mission);
    for (const types of PHASES.flatMap((each) => [each, each, each])) {
      const offered = options(state, side).flatMap(({ orders }) => orders.filter(({ type }) => types.includes(type)));
      if (offered.length === 0) continue;
      const order = offered[chance(offered.length)];
      const events = apply(state, order, tray(chance)).value;
      steps.push({ turn, side, state, order, events });
      state = played(state, events);
    }
    for (const type of turn % 2 === 0 ? ['endPlayerTurn'] : ['endPlayerTurn', 'nextTurn']) {
      const next = acted(state, type, tray(chance));
      steps.push({ turn, side, state, events: next.events });
      state = next.state;
    }
  }
  return { steps, end: state };
}

const GAMES = SEEDS.map(randomPlay);
const STEPS = GAMES.flatMap(({ steps }) => steps);
const EVENTS = STEPS.flatMap(({ events }) => events);

test('random play reaches every kind of result, and every turn can be ended', () => {
  const kinds = [
    'unitShot',
    'chargeRolled',
    'combatFought',
    'structureAttacked',
    'testTaken',
    'reactionMade',
    'unitRouted',
  ];
  expect(EVENTS.map(({ type }) => type)).toEqual(expect.arrayContaining(kinds));
  expect(GAMES.map(({ end }) => end.mission.turn)).toEqual(SEEDS.map(() => 4));
});

test('each order that was offered passes the check', () => {
  for (const { state, order } of STEPS.filter((step) => step.order)) expect(check(state, order).value).toEqual([]);
});

test('no unit shoots, charges or fights twice in a player turn, and no army reacts twice in a phase', () => {
  const deedsOf = (event) => {
    if (event.type === 'combatFought') return event.fighters.map(({ side, blip }) => `${side} ${blip} fights`);
    if (event.type === 'structureAttacked') return `${event.side} ${event.blip} ${event.manner}s`;
    if (event.type === 'unitShot' && !event.suppress) return `${event.side} ${event.blip} shoots`;
    if (event.type === 'chargeRolled') return `${event.side} ${event.blip} charges`;
    return event.type === 'reactionMade' ? `${event.side} ${event.reaction}` : [];
  };
  for (const { steps } of GAMES) {
    const deeds = steps.flatMap(({ turn, events }) => events.flatMap(deedsOf).map((deed) => `${turn}: ${deed}`));
    expect([...new Set(deeds)]).toEqual(deeds);
  }
});

test('no model comes back, and no Wound but by It Will Not Die', () => {
  for (const { events } of STEPS) {
    for (const [index, event] of events.entries()) {
      const isHealing = event.losses?.some(({ slain, wounds }) => slain < 0 || (slain === 0 && wounds < 0));
      if (isHealing) expect([events[index - 1].type, event.losses[0].slain]).toEqual(['woundsRegained', 0]);
    }
  }
});

test('counters stand on clear floor, and a lock holds both units in sight', () => {
  for (const { state } of STEPS) {
    const { deck, ground } = state.mission;
    for (const side of SIDES) {
      for (const blip of state.deals[side].blips.filter(inPlay)) {
        expect(isClear(floorOf(deck.plan, deck.state), ground.positions[side][blip.number].spot)).toBe(true);
        for (const foe of foesOf(state, side, blip).map((number) => state.deals[opposite(side)].blips[number - 1])) {
          expect([foe.state, foe.status.lockedWith.includes(blip.number)]).toEqual(['revealed', true]);
        }
      }
    }
  }
});

test('each event is stored whole', () => {
  for (const event of EVENTS) {
    const schema = ORDER_SCHEMAS.find(({ shape }) => shape.type.value === event.type);
    if (schema) expect(schema.parse(JSON.parse(JSON.stringify(event)))).toEqual(event);
  }
});

/** The same game, but for what the enemy's hidden blips hold and what its standing orders are. */
function twinOf(state, enemy) {
  const deal = state.deals[enemy];
  const other = { revision: 0, card: squad({ T: '7', W: '2', rules: ['Fear (3)', 'It Will Not Die (2+)'] }) };
  const hidden = deal.blips.filter((blip) => blip.state === 'hidden').map(({ units }) => [units[0], other]);
  const cards = { ...state.cards, [deal.army]: { ...state.cards[deal.army], ...Object.fromEntries(hidden) } };
  const army = REACTIONS.filter((each) => !deal.standing.army.includes(each));
  const weapons = Object.fromEntries(deal.blips.map(({ number }) => [number, ['bareHands']]));
  return { ...state, cards, deals: { ...state.deals, [enemy]: { ...deal, standing: { army, units: {}, weapons } } } };
}

test('no option, check or preview depends on a hidden card or a standing order', () => {
  for (const { state, side, order } of STEPS.filter((step) => step.order && isUnitOrder(step.order))) {
    const twin = twinOf(state, opposite(side));
    expect(observe(twin, side)).toEqual(observe(state, side));
    expect(options(twin, side)).toEqual(options(state, side));
    expect(preview(twin, order)).toEqual(preview(observe(state, side), order));
  }
});

test('the table is told the same as a turn ends, whatever the blips that stay hidden hold', () => {
  const told = ({ events }, side) => publicEvents({ player: null, side, events }, null);
  const quiet = STEPS.filter(
    ({ order, events }) => !order && findEvent(events, 'playerTurnEnded') && !findEvent(events, 'testTaken'),
  );
  for (const { state, side } of quiet) {
    const ended = (each) => acted(each, 'endPlayerTurn');
    const twin = { ...twinOf(state, side), deals: state.deals };
    expect(told(ended(twin), side)).toEqual(told(ended(state), side));
  }
  expect(quiet.length).toBeGreaterThan(SEEDS.length);
});
