import { rollOwedHits } from '../damage/hits.ts';
import type { Dice } from '../dice.ts';
import { ok } from '../result.ts';
import { SIDES } from '../side.ts';
import { type InPlay, type Skirmish, skirmishOf } from '../skirmish/battle.ts';
import { removeIfEmpty } from '../skirmish/blasts.ts';
import { regroupAll } from '../skirmish/morale.ts';
import { Resolution } from '../skirmish/resolution.ts';
import { knowsWhoseTurn, sideToPlay } from '../skirmish/sequence.ts';
import { resolveWhatIsDue } from '../skirmish/turn-end.ts';
import type { PlayEvent } from './events.ts';
import { evolvePlay } from './evolve.ts';
import { finalCountOf } from './final-count.ts';
import type { Mission, MissionInPlay } from './mission.ts';
import { endsPlayerTurn } from './player-turns.ts';
import type { MissionDecision } from './refusal.ts';

// What the referee does by itself as one player turn ends and the next begins. All of it uses the bot's own dice.

type State = Skirmish<Mission>;

function closingOf(state: State, dice: Dice): PlayEvent[] {
  const side = sideToPlay(state.mission);
  if (side === null) return [];
  const play = new Resolution(state, dice);
  for (const each of SIDES) {
    rollOwedHits(play, state, each);
    const rolledAlone = state.deals[each]?.blips.filter(({ hit }) => hit?.byCard && hit.turn === state.mission.turn);
    for (const { number } of rolledAlone ?? []) removeIfEmpty(play, each, number);
  }
  // With no turns to go by, a combat that the players did not order may have been fought with real dice.
  if (knowsWhoseTurn(state.mission)) resolveWhatIsDue(play, side);
  return play.events;
}

function openingOf(state: State, dice: Dice): PlayEvent[] {
  const side = sideToPlay(state.mission);
  if (side === null) return [];
  const play = new Resolution(state, dice);
  for (const each of knowsWhoseTurn(state.mission) ? [side] : SIDES) regroupAll(play, each);
  return play.events;
}

/** Puts what is due before and after a decision's own events, if those end a player turn or begin one. */
export function passingTurn({ game, dice, cards }: InPlay<MissionInPlay>, decision: MissionDecision): MissionDecision {
  if (!decision.ok) return decision;
  const state = skirmishOf(game, cards);
  const ends = decision.value.some((event) => endsPlayerTurn(game.mission, event));
  const passes = ends || decision.value.some(({ type }) => type === 'turnStarted' || type === 'lengthRolled');
  if (!passes) return decision;
  const events = [...(ends ? closingOf(state, dice) : []), ...decision.value];
  const next = events.reduce(evolvePlay, state);
  return ok([...events, ...openingOf(next, dice), ...finalCountOf(next, dice)]);
}
