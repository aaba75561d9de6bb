import { withConsequences } from '../../src/rules/campaign/consequences.ts';
import { evolve, NEW_GAME } from '../../src/rules/campaign/game.ts';
import { importPlan } from '../../src/rules/deck/import.ts';
import { SEALED } from '../../src/rules/deck/state.ts';
import { tray } from '../../src/rules/dice.ts';
import { MISSION_ACTIONS } from '../../src/rules/mission/actions.ts';
import { evolvePlay } from '../../src/rules/mission/evolve.ts';
import { SIDES } from '../../src/rules/side.ts';
import { cardsIn, skirmishOf } from '../../src/rules/skirmish/battle.ts';
import { sideToPlay } from '../../src/rules/skirmish/sequence.ts';
import { EXAMPLE, spot } from './counters.ts';

const STATS = { M: '7', WS: '4', BS: '4', S: '4', T: '4', W: '1', I: '4', A: '1', Ld: '7', Sv: '3+' };

/** Five models, each with a rifle (`s<blip>.0`), a pistol (`s<blip>.1`) and a blade (`f<blip>.2`). */
export function squad({ type = 'Infantry', rules = [], rifle = 'Rapid Fire', ...stats } = {}) {
  const each = { count: 5, bearer: 0, ap: '-' };
  return {
    kinds: [{ name: 'Trooper', count: 5, type, stats: { ...STATS, ...stats }, rules: [] }],
    weapons: [
      { ...each, name: 'Rifle', range: '24"', strength: '4', type: rifle },
      { ...each, name: 'Pistol', range: '12"', strength: '4', type: 'Pistol 1' },
      { ...each, name: 'Blade', range: '-', strength: 'User', type: 'Melee' },
    ],
    rules,
  };
}

/**
 * Turn 1 as plain data. Each blip is `[x, y, card]`: with no card it is a `squad()`, with a null card it has none, and
 * with a null `x` it is off the plan. A fourth item, `'warlord'`, makes it that. `first` are events from before the turn begins.
 */
export function skirmish(
  attackers,
  defenders,
  { plan = importPlan(EXAMPLE).value, first = [], begun = true, scenario = null } = {},
) {
  const armies = [attackers, defenders];
  const cards = (army, unit) => {
    const [, , card = squad()] = armies[army][unit - 1];
    return card && { revision: 0, card };
  };
  const deploying = SIDES.flatMap((side, army) => {
    const units = armies[army].map((_, index) => ({
      id: index + 1,
      name: index + 1,
      role: 'unit',
      warlord: armies[army][index][3] === 'warlord',
      inside: null,
      models: 5,
      points: 100,
    }));
    const placings = armies[army].flatMap((at, index) => (at[0] === null ? [] : { blip: index + 1, spot: spot(at) }));
    return [
      { type: 'blipsLocked', side, step: army, army, units, blips: units.map(({ id }) => [id]), seal: '' },
      { type: 'countersPlaced', side, placings },
    ];
  });
  const laying = plan ? [{ type: 'planLaid', id: 1, plan, state: SEALED }] : [];
  const opening = { id: 1, number: 1, scenario, goalDie: null, lead: 'attacker', leadRollOff: null };
  const opened = scenario ? [{ type: 'missionOpened', opening, conditions: NEW_GAME.mission.conditions }] : [];
  const game = [...opened, ...laying, ...deploying, ...first].reduce(evolve, NEW_GAME);
  const starting = begun ? withConsequences(game, [{ type: 'turnStarted', turn: 1 }], cards) : [];
  return structuredClone(skirmishOf(starting.reduce(evolve, game), cards));
}

/** Ends the player turn, and starts the next game turn if that was its last. */
export function passed(state) {
  const { turn } = state.mission;
  const ended = evolvePlay(state, { type: 'playerTurnEnded', side: sideToPlay(state.mission), turn });
  return sideToPlay(ended.mission) ? ended : evolvePlay(ended, { type: 'turnStarted', turn: turn + 1 });
}

export const OPEN = importPlan(['Deck 48 x 48', ...Array(24).fill('..'.repeat(24))].join('\n')).value;

/** The bot's dice, made to roll these faces and then `rest` for ever. */
export function loaded(faces = [], rest = 1) {
  const waiting = [...faces];
  return tray((sides) => Math.min(sides, waiting.shift() ?? rest) - 1);
}

/** The events of a mission's action by the side to play, with what follows from them, and the state after. */
export function acted(state, type, dice = loaded()) {
  const game = { ...NEW_GAME, ...state, rulings: NEW_GAME.rulings };
  const me = { side: sideToPlay(state.mission) ?? 'attacker', commanded: [], playsBoth: false };
  const decision = MISSION_ACTIONS[type]({ type }, { game, me, dice, cards: cardsIn(state) });
  const events = withConsequences(game, decision.value, cardsIn(state));
  return { events, state: events.reduce(evolvePlay, { ...state, step: state.step + 1 }) };
}
