import { rollOnTable } from '../damage/roll.ts';
import type { DamageTerms, Modifier } from '../damage/table.ts';
import { type Dice, rollMany } from '../dice.ts';
import { ok, refuse } from '../result.ts';
import type { Conditions } from '../skirmish/board.ts';
import { hasRule } from './compendium.ts';
import type { PlayEvent } from './events.ts';
import {
  afterThisTurn,
  behemothIsDying,
  MAX_COUNTED_DOORS,
  type Mission,
  type MissionInPlay,
  wreckedCount,
} from './mission.ts';
import { openTurn } from './player-turns.ts';
import type { MissionDecision } from './refusal.ts';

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
export function damageTerms({ mission, rulings, cargoBlownIn }: MissionInPlay, ordnance: boolean | null): DamageTerms {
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

export function rollDamage(game: MissionInPlay, ordnance: boolean | null, dice: Dice): MissionDecision {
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
  const events: PlayEvent[] = [{ type: 'damageRolled', turn, roll }];
  if (!mission.conditions.damage) events.unshift({ type: 'conditionsSet', conditions: { damage: true } });
  if (!next) return ok(events);
  const [started, ...reserves] = openTurn(game, dice);
  return ok([started, ...events, ...reserves]);
}

export function takesNoDice(mission: Mission): boolean {
  return afterThisTurn(mission) === 'turn' && !mission.conditions.damage;
}

/** Starts the next turn or, after the fifth, rolls to see whether there is one. */
export function nextTurn(game: MissionInPlay, dice: Dice): MissionDecision {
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

export function noteOrdnance({ mission }: MissionInPlay, fired: boolean): MissionDecision {
  if (mission.turn === 0) return refuse({ reason: 'nothingFiredYet' });
  return ok(fired === mission.ordnance ? [] : [{ type: 'ordnanceMarked', fired }]);
}

export function setConditions({ mission }: MissionInPlay, conditions: Partial<Conditions>): MissionDecision {
  const { hull, doors } = { ...mission.conditions, ...conditions };
  const plan = mission.deck?.plan;
  if (plan && (hull !== plan.hull || conditions.doors !== undefined)) return refuse({ reason: 'planDecides' });
  if (!hull && hasRule(mission.scenario, 'outerHull')) return refuse({ reason: 'missionIsOnHull' });
  if (hull && conditions.coldVoid === false) return refuse({ reason: 'hullIsColdVoid' });
  if (hull && conditions.doors) return refuse({ reason: 'hullHasNoDoors' });
  if (doors !== null && (doors < 0 || doors > MAX_COUNTED_DOORS)) return refuse({ reason: 'doorCount' });
  return ok([{ type: 'conditionsSet', conditions }]);
}

/** Finishes a Power Surge that struck before the bot knew how many doors there are. */
export function rollDoors(game: MissionInPlay, doors: number, dice: Dice): MissionDecision {
  const effect = game.mission.damage?.effect;
  if (effect?.result !== 'surge' || effect.doors !== null || game.mission.deck) return refuse({ reason: 'outdated' });
  const counted = setConditions(game, { doors });
  return counted.ok ? ok([...counted.value, { type: 'doorsRolled', doors: rollMany(dice, doors) }]) : counted;
}
