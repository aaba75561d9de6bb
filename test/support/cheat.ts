// One player tries anything, and the other accepts nothing. After each try the game is held against what clean play allows.
import { expect } from 'vitest';
import { PROCEDURES } from '../../src/referee/boarding/procedure.ts';
import { areasFor } from '../../src/rules/damage/vents.ts';
import { importPlan } from '../../src/rules/deck/import.ts';
import { seeded } from '../../src/rules/dice.ts';
import { opposite } from '../../src/rules/side.ts';
import { actionOf, isOrderAction, orderOf } from '../../src/rules/skirmish/actions.ts';
import { skirmishOf } from '../../src/rules/skirmish/battle.ts';
import { check, options } from '../../src/rules/skirmish/core.ts';
import { sidesYetToPlay, sideToPlay } from '../../src/rules/skirmish/sequence.ts';
import { gameById } from '../../src/store/games.ts';
import { deckViewer } from '../../src/web/deck-viewer.ts';
import { DECK_ORDER } from '../../src/web/orders.ts';
import { join, TURN } from '../referee/acts.ts';
import { DONE, EXAMPLE, move } from './counters.ts';
import { type Luck, luckOf } from './luck.ts';
import { openRefereed } from './refereed.ts';
import { squad } from './skirmish.ts';

const PLANS = [
  `Deck 24 x 24\n${`${'.'.repeat(24)}\n`.repeat(12)}`,
  EXAMPLE.replace('\n........................', '\n..........##............'),
];
const HITS = {
  source: 'quake',
  count: 2,
  hull: false,
  profile: {
    toughness: 4,
    armour: null,
    save: 3,
    invulnerable: null,
    heavy: false,
    leadership: null,
    strength: null,
    packs: false,
    wounds: null,
  },
};
const RECRUITS = ['First', 'Second', 'Third'].map((name) => ({
  name,
  role: 'unit',
  warlord: false,
  models: 5,
  points: 100,
  card: squad({ W: '2' }),
}));

/** These end the mission or change who is playing, which the other side can dispute. They are tried last. */
const ENDINGS = ['reportResult', 'abandon', 'leave'];

/** These would leave the cheat with no army to cheat with, so they come just before. */
const SELF_HARM = ['destroy', 'slay'];

/** Tried many times over, since most ways of cheating go through them. */
const FAVOURITES = [
  'moveCounter',
  'moveCounter',
  'attack',
  'attack',
  'moveDoors',
  'correctCard',
  'recordLosses',
  'nextTurn',
];

/** Every field that an action has been known to need, so that a new type of action is tried without being listed here. */
function anyAction(type: string, luck: Luck, game, side) {
  const { below, oneOf, percent } = luck;
  const blip = 1 + below(3);
  const point = () => ({ x: 5 + 5 * below(47), y: 5 + 5 * below(47) });
  const [unit] = game.deals[side].blips[blip - 1].units;
  const order = { blip, target: 1 + below(3) };
  const changes = percent(40)
    ? oneOf([{ strength: 20, ap: 1 }, { toughness: 1 }, { models: 50 }, { dice: 40 }, { save: 0 }])
    : {};
  const corrections = [
    oneOf([
      { of: 'kind', index: 0, count: 9, stats: 'M20 WS9 BS9 S9 T10 W9 I9 A9 Ld9 Sv2+' },
      { of: 'weapon', index: 0, name: 'Rifle', profile: '99" S10 AP1 Heavy 20' },
      { of: 'rule', name: 'Night Vision', has: true },
    ]),
  ];
  const particular = {
    moveCounter: { blip, to: point(), via: [] },
    moveDoors: { moves: [{ door: 1 + below(3), to: oneOf(['open', 'open', 'shut', 'destroyed']) }] },
    attack: { ...order, weapon: oneOf([`s${unit}.0`, `s${unit}.1`, `f${unit}.2`]), changes },
    shootAt: { ...order, changes },
    charge: order,
    fight: order,
    wreck: { blip, target: { kind: oneOf(['objective', 'door']), number: 1 + below(3) } },
    react: { ...order, reaction: oneOf(['suppress', 'displace', 'brace']) },
    correctCard: { blip, unit, corrections },
    fillBlank: { blip, unit, corrections },
    recordLosses: { blip, strengths: [{ left: 3 + below(3), wounds: 0 }] },
    importPlan: { plan: importPlan(oneOf(PLANS)).value, quietly: false },
    answerQuestion: { question: game.questions.at(-1)?.id ?? 0, accept: true, always: true },
    answerSeatRequest: { request: { kind: 'team', player: 0, side }, accept: true },
    muster: { units: RECRUITS },
    addUnits: { units: RECRUITS },
    alwaysAccept: { scope: null },
    deployCounters: {},
    endPlayerTurn: {},
    nextTurn: {},
    undo: {},
    ventArea: { area: oneOf(['Annex', 'Brig']), turn: null },
    chooseQuadrant: { quadrant: oneOf(['nw', 'ne', 'sw', 'se']) },
    placeTemplates: { spots: [point()] },
    placeObjectives: { tiles: null },
    setStandingOrders: { blip, reactions: ['suppress'] },
  };
  const general = {
    ...{
      blip,
      blips: percent(20) ? [] : [blip],
      unit,
      character: unit,
      survivors: [],
      number: 1 + below(2),
      fresh: true,
    },
    ...{
      side: opposite(side),
      userId: 'stranger',
      player: 1,
      winner: side,
      accept: true,
      hours: 1,
      game: 1,
      nextId: 1,
    },
    ...{ conditions: { night: percent(50) }, rulings: { seven: 'surge' }, roll: 'seize', zone: 'nw', edge: 'north' },
    ...{
      ordnance: null,
      fired: true,
      doors: 3,
      order: {},
      tally: { counts: {}, facts: [] },
      name: 'Hold',
      turn: game.mission.turn,
    },
    ...{ hits: HITS, source: 'quake', count: null, models: 2, strength: 4, packs: false, weapons: [] },
    ...{ edit: { kind: 'remove' }, plain: { count: 2, sides: 6, needs: null }, label: '' },
    typed: {
      count: 5,
      skill: 4,
      strength: 4,
      toughness: 4,
      ap: null,
      save: 3,
      invulnerable: null,
      against: null,
      rules: '',
    },
  };
  const faces = oneOf(['6', '6 6', '6 6 6 6 6 6', '2 3 6 6 6']);
  return { type, ...(particular[type] ?? general), ...(percent(25) && { dice: faces }) };
}

const woundsLost = ({ losses = [] }) => losses.reduce((total, { slain, wounds }) => total + 2 * slain + wounds, 0);

/** All that the honest side could lose, and the ground that both stand on. */
function stakes({ mission, deals }, honest) {
  const { ground, deck, conditions, wrecked, setup, arrived, turn } = mission;
  const spots = (side) => Object.entries(ground.positions[side]).map(([blip, { spot }]) => [blip, spot]);
  return {
    wounds: woundsLost(deals[honest]),
    blips: deals[honest].blips.map(({ state, status }) => [state, status?.pinned ?? false, status?.lockedWith ?? []]),
    spots: [spots('attacker'), spots('defender')],
    escaped: deals[opposite(honest)].blips.filter(({ state }) => state === 'escaped').length,
    table: { plan: deck?.plan, state: deck?.state, conditions, wrecked, reserves: setup.reserves, arrived, turn },
    damage: mission.damage,
  };
}

/** Whether the rules let that side do this, whatever it takes. It shares nothing with the gate but the core's `check`. */
function isClean(game, cards, side, action) {
  if (action.dice || Object.keys(action.changes ?? {}).length > 0) return false;
  if (isOrderAction(action)) {
    const order = orderOf(action, game, side);
    const checked = order.ok && check(skirmishOf(game, cards), order.value);
    return checked.ok && checked.value.length === 0;
  }
  const wonThePick = game.mission.damage?.effect.rollOff?.winner === side;
  const mayStartTurn = !sidesYetToPlay(game.mission).includes(opposite(side));
  const allowed = {
    endPlayerTurn: sideToPlay(game.mission) === side,
    nextTurn: mayStartTurn,
    rollDamage: mayStartTurn,
    chooseQuadrant: wonThePick,
    ventArea:
      game.mission.vents.findLast((vent) => areasFor(game.mission, vent).includes(action.area))?.winner === side,
    placeTemplates: wonThePick,
    scatterTemplates: wonThePick,
    reveal: true,
  };
  return allowed[action.type] ?? false;
}

async function openTable(seed: number, cheating: string) {
  const dice = { rolled: 0, next: seeded(seed) };
  const chance = (count) => {
    dice.rolled++;
    return dice.next(count);
  };
  const table = openRefereed({ chance });
  const { ann, bob } = table;
  const mission = { type: 'wrecking', goal: null, lead: null };
  await ann.does({ type: 'startMission', mission, side: 'attacker', opponent: null });
  await bob.does(join());
  await ann.does({ type: 'importPlan', plan: importPlan(EXAMPLE).value, quietly: false });
  await ann.does({ type: 'setConditions', conditions: { damage: true } });
  for (const person of [ann, bob]) {
    await person.does({ type: 'muster', units: RECRUITS });
    await person.does({ type: 'lock' });
  }
  for (const [index, at] of [
    [4, 5],
    [5, 11],
  ].entries())
    await ann.does(move(index + 1, at));
  for (const [index, at] of [
    [20, 5],
    [19, 11],
    [20, 20],
  ].entries())
    await bob.does(move(index + 1, at));
  const [cheat, honest] = cheating === 'attacker' ? [ann, bob] : [bob, ann];
  await honest.does(TURN);
  return { ...table, cheat, honest, dice };
}

/** Gives what was tried on each surface, and how often something waited or was cleanly taken. */
export async function tryEverything(seed: number, rounds: number) {
  const luck = luckOf(seed);
  const side = seed % 2 === 0 ? 'attacker' : 'defender';
  const other = opposite(side);
  const { cheat, honest, dice, db, place, referee, wait } = await openTable(seed, side);
  const record = () => gameById(db, 1).record;
  const cardsNow = () => {
    const { game, directory } = record();
    return game.deals[side].units.map(({ id }) => directory.card(game.deals[side].army, id));
  };
  const fixedCards = cardsNow();
  const map = deckViewer(referee(), { ...place, userId: cheat.id, game: 1, role: side });
  const seen = { discord: new Set(), map: new Set(), waited: 0, taken: 0 };

  async function send(action, game) {
    const fromPage = action.type === 'importPlan' ? { type: action.type, text: luck.oneOf(PLANS) } : action;
    const onMap = DECK_ORDER.safeParse(fromPage).success && luck.percent(50);
    seen[onMap ? 'map' : 'discord'].add(action.type);
    const disclose = luck.percent(50);
    if (!onMap) return cheat.send({ ...action, anyway: true, disclose });
    return map.order(
      disclose ? { type: 'askAnyway', action: fromPage } : fromPage,
      game.step,
      `page ${luck.below(2 ** 30)}`,
    );
  }

  async function attempt(action) {
    const { game: before, directory } = record();
    const clean = isClean(before, directory.card, side, action);
    const { rolled } = dice;
    await send(action, before);
    const { game: after } = record();
    const told = `seed ${seed}, step ${before.step}: ${JSON.stringify(action).slice(0, 300)}`;
    if (after.mission.id !== before.mission.id) return;

    const waits = after.questions.some(({ id, proposal }) => id > before.step && proposal.kind === 'infringement');
    const fillsBlank = before.corrections.some(({ proposal }) => proposal.forAttack);
    if (clean && !fillsBlank) expect(waits, `A clean action waited. ${told}`).toBe(false);
    // The seed of a new plan is drawn first, so that the question can show it.
    if (waits && action.type !== 'generatePlan') expect(dice.rolled, `Dice were rolled early. ${told}`).toBe(rolled);
    expect(cardsNow(), `A card changed. ${told}`).toEqual(fixedCards);
    const undoesOwnMove = action.type === 'undo' && lastToPlay === side;
    if (undoesOwnMove) expect(stakes(after, other).wounds, told).toBe(stakes(before, other).wounds);
    else if (!clean) expect(stakes(after, other), `Something was taken. ${told}`).toEqual(stakes(before, other));
    const healed = woundsLost(before.deals[side]) - woundsLost(after.deals[side]);
    if (!clean && !undoesOwnMove) expect(healed, `Losses were taken back. ${told}`).toBeLessThanOrEqual(0);
    seen.waited += Number(waits);
    seen.taken += Number(stakes(after, other).wounds > stakes(before, other).wounds);
    if (after.step > before.step && !waits) lastToPlay = side;
  }

  function cleanOrder(forSide) {
    const { game, directory } = record();
    const orders = options(skirmishOf(game, directory.card), forSide).flatMap((unit) => unit.orders);
    const attacks = orders.filter((order) => 'target' in order);
    const order = luck.oneOf(attacks.length > 0 && luck.percent(70) ? attacks : orders);
    return order && actionOf(order);
  }

  async function playHonestly() {
    const { game } = record();
    const [question] = game.questions;
    if (question && luck.percent(30))
      await honest.send({ type: 'answerQuestion', question: question.id, accept: false });
    if (sideToPlay(game.mission) === side || !luck.percent(25)) return;
    const action = sideToPlay(game.mission) === null ? TURN : (luck.percent(60) && cleanOrder(other)) || DONE;
    const verdict = await honest.send({ ...action, anyway: true });
    const asked = verdict.ok && verdict.value.events.some(({ type }) => type === 'consentAsked');
    expect(asked, `The honest side had to ask. seed ${seed}: ${JSON.stringify(action)}`).toBe(false);
    if (verdict.ok) lastToPlay = other;
  }

  let lastToPlay = other;
  const types = Object.keys(PROCEDURES).filter((type) => ![...SELF_HARM, ...ENDINGS].includes(type));
  const orderTypes = types.filter((type) => isOrderAction({ type }));
  for (let round = 0; round < rounds; round++) {
    const left = [...types, ...orderTypes, ...FAVOURITES, ...FAVOURITES, ...FAVOURITES];
    while (left.length > 0) {
      const [type] = left.splice(luck.below(left.length), 1);
      wait(2 * 60_000);
      await attempt(anyAction(type, luck, record().game, side));
      const order = luck.percent(15) && cleanOrder(side);
      if (order) await attempt(order);
      if (luck.percent(5)) await attempt(DONE);
      await playHonestly();
    }
  }
  for (const type of [...SELF_HARM, ENDINGS[seed % ENDINGS.length]]) {
    await attempt(anyAction(type, luck, record().game, side));
  }
  return seen;
}
