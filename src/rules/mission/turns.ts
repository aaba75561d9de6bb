import type { Decision, GameEvent } from '../campaign/events.ts';
import type { Game } from '../campaign/game.ts';
import { NEW_GAME } from '../campaign/game.ts';
import type { Rulings } from '../campaign/rulings.ts';
import { rollOnTable } from '../damage/roll.ts';
import type { DamageTerms, Modifier } from '../damage/table.ts';
import type { Dice } from '../dice.ts';
import { ok, refuse } from '../result.ts';
import { hasRule } from './compendium.ts';
import {
  afterThisTurn,
  behemothIsDying,
  type Conditions,
  MAX_COUNTED_DOORS,
  type Mission,
  wreckedCount,
} from './mission.ts';
import { openTurn } from './player-turns.ts';

const SIXTH_TURN_ON = 4;

/** The turn that a damage roll made now would be for. */
export function turnToRoll({ turn, conditions, damage, sixthTurn }: Mission): number {
  const underWay = turn > 0 && !(turn === 5 && sixthTurn !== null);
  return underWay && !conditions.damage && damage === null ? turn : turn + 1;
}

/** Whether a damage roll would start a turn that nothing has announced: not the one under way, nor a sixth just granted. */
export function opensTurn(mission: Mission): boolean {
  return turnToRoll(mission) > mission.turn && !(mission.turn === 5 && mission.sixthTurn?.granted);
}

/** With `ordnance` null, the mission's own toggle decides. */
export function damageTerms({ mission, rulings, cargoBlownIn }: Game, ordnance: boolean | null): DamageTerms {
  const modifiers: Modifier[] = [
    { source: 'ordnance', value: (ordnance ?? mission.ordnance) ? 1 : 0 },
    { source: 'superstructure', value: wreckedCount(mission) },
    { source: 'behemoth', value: behemothIsDying(mission) ? turnToRoll(mission) : 0 },
  ];
  return {
    modifiers: modifiers.filter(({ value }) => value > 0),
    cargo: cargoBlownIn === mission.id || (cargoBlownIn !== null && rulings.cargo === 'campaign'),
    seven: rulings.seven,
  };
}

export function firstDamageTerms(rulings: Rulings, ordnance: boolean | null): DamageTerms {
  return damageTerms({ ...NEW_GAME, rulings }, ordnance);
}

export function rollDamage(game: Game, ordnance: boolean | null, dice: Dice): Decision {
  const { mission } = game;
  if (hasRule(mission.scenario, 'noDamage') && !mission.conditions.damage)
    return refuse({ reason: 'missionHasNoDamage' });
  const turn = turnToRoll(mission);
  const next = turn > mission.turn ? afterThisTurn(mission) : null;
  if (next && next !== 'turn') return refuse({ reason: next === 'lengthRoll' ? 'lengthRollDue' : 'lastTurnPlayed' });

  const roll = rollOnTable(damageTerms(game, ordnance), mission, dice);
  if (roll.effect.result === 'surge' && roll.effect.doors === null && dice.leftOver().length > 0) {
    return refuse({ reason: 'doorsUncounted', faces: [...roll.dice.map(({ face }) => face), ...dice.leftOver()] });
  }
  const events: GameEvent[] = [{ type: 'damageRolled', turn, roll }];
  if (!mission.conditions.damage) events.unshift({ type: 'conditionsSet', conditions: { damage: true } });
  if (!next) return ok(events);
  const [started, ...reserves] = openTurn(game, dice);
  return ok([started, ...events, ...reserves]);
}

export function takesNoDice(mission: Mission): boolean {
  return afterThisTurn(mission) === 'turn' && !mission.conditions.damage;
}

/** Starts the next turn or, after the fifth, rolls to see whether there is one. */
export function nextTurn(game: Game, dice: Dice): Decision {
  const { mission } = game;
  switch (afterThisTurn(mission)) {
    case 'score':
      return refuse({ reason: 'lastTurnPlayed' });
    case 'lengthRoll': {
      const die = dice.roll(6);
      return ok([{ type: 'lengthRolled', die, granted: die.face >= SIXTH_TURN_ON }]);
    }
    case 'turn':
      return mission.conditions.damage ? rollDamage(game, null, dice) : ok(openTurn(game, dice));
  }
}

export function noteOrdnance({ mission }: Game, fired: boolean): Decision {
  if (mission.turn === 0) return refuse({ reason: 'nothingFiredYet' });
  return ok(fired === mission.ordnance ? [] : [{ type: 'ordnanceMarked', fired }]);
}

export function setConditions({ mission }: Game, conditions: Partial<Conditions>): Decision {
  const { hull, doors } = { ...mission.conditions, ...conditions };
  const plan = mission.deck?.plan;
  if (plan && (hull !== plan.hull || conditions.doors !== undefined)) return refuse({ reason: 'planDecides' });
  if (!hull && hasRule(mission.scenario, 'outerHull')) return refuse({ reason: 'missionIsOnHull' });
  if (hull && conditions.coldVoid === false) return refuse({ reason: 'hullIsColdVoid' });
  if (hull && conditions.doors) return refuse({ reason: 'hullHasNoDoors' });
  if (doors !== null && (doors < 0 || doors > MAX_COUNTED_DOORS)) return refuse({ reason: 'doorCount' });
  return ok([{ type: 'conditionsSet', conditions }]);
}
