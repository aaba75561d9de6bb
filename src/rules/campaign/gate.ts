// The one gate that every player's action goes through. A clean action is done at once, and so is one that takes
// nothing from the other side. Any other waits for their Accept, before the bot rolls a die.

import { type Dice, seeded, tray } from '../dice.ts';
import { randomSeed } from '../mission/plans.ts';
import { findEvent, ok, refuse } from '../result.ts';
import { opposite, SIDES, type Side } from '../side.ts';
import { hasPlaced } from '../skirmish/tabletop.ts';
import type { Cards } from '../units/card.ts';
import { type Finding, findingsOf } from './breaches.ts';
import type { Circumstances } from './circumstances.ts';
import { isAlone, withConsent } from './consent.ts';
import { blanksFilledFor, counted, withCorrections } from './corrections.ts';
import type { Decision, GameEvent } from './events.ts';
import { evolve, type Game } from './game.ts';
import type { HeldAction, Infringement, Outline } from './held-actions.ts';
import { takesFromEnemy } from './meanings.ts';
import { type Seated, seatedOn } from './seats.ts';

/** Carries out an action, whatever is unclean about it. */
export type Perform = (game: Game, me: Seated, action: HeldAction, around: Circumstances) => Decision;

function usesCountersOrCards({ mission, deals }: Game, cards: Cards): boolean {
  return SIDES.some((side) => {
    const deal = deals[side];
    return hasPlaced(mission, side) || deal?.units.some(({ id }) => cards(deal.army, id));
  });
}

/** For trying an action out. It uses up the entered faces, and then gives a fixed sequence that tells nobody anything. */
function trialDice(real: Dice): Dice {
  const fixed = tray(seeded(1));
  return {
    ...fixed,
    leftOver: real.leftOver,
    roll: (sides) => (real.leftOver().length > 0 ? real : fixed).roll(sides),
  };
}

function takes(game: Game, side: Side, action: HeldAction, events: readonly GameEvent[]): boolean {
  // An order against a target may take something even if these dice did not.
  if ('target' in action) return true;
  // What is laid out for the next mission takes nothing in this one.
  if (findEvent(events, 'missionOpened')) return false;
  const after = events.reduce(evolve, game).mission;
  return events.some((event) => takesFromEnemy(event, side, game.mission, after));
}

/** The action as it is kept, so that an Accept comes to the very thing that was shown. */
function toHold({ dice: _, anyway, withoutReply, disclose, ...action }: HeldAction, dice: Dice): HeldAction {
  if (action.type !== 'generatePlan') return action;
  return { ...action, order: { ...action.order, seed: action.order.seed ?? randomSeed(dice) } };
}

function outlineOf(action: HeldAction, events: readonly GameEvent[]): Outline {
  const plan = findEvent(events, 'planLaid')?.plan;
  return {
    type: action.type,
    ...('blips' in action && { blips: action.blips }),
    ...('blip' in action && action.blip !== null && { blips: [action.blip] }),
    ...('target' in action && typeof action.target === 'number' && { target: action.target }),
    ...(action.type === 'wreck' && { structure: action.target }),
    ...('number' in action && { objective: action.number }),
    ...('to' in action && { to: action.to, length: findEvent(events, 'counterMoved')?.length ?? 0 }),
    ...('moves' in action && { doors: action.moves }),
    ...(plan && { plan }),
  };
}

/** An attack uses the blanks that were filled for it, which count from then on. */
function cardsFor(game: Game, side: Side, action: HeldAction, cards: Cards): Cards {
  return withCorrections(game, side, blanksFilledFor(game, side, action), cards);
}

function carryOut(
  game: Game,
  me: Seated,
  { action, faces }: { action: HeldAction; faces: readonly number[] },
  around: Circumstances,
  perform: Perform,
): Decision {
  const cards = cardsFor(game, me.side, action, around.cards);
  const decision = perform(game, me, action, { ...around, cards, dice: tray(around.dice.pick, faces) });
  const filled = blanksFilledFor(game, me.side, action).flatMap(({ unit }) =>
    counted(game, me.side, unit, around.cards, 'cardAmended'),
  );
  return decision.ok ? ok([...filled, ...decision.value]) : decision;
}

/**
 * If only the enemy is at fault, as when their counter is outside its zone as Turn 1 starts, the question is asked in
 * their name.
 */
function askerOf(game: Game, me: Seated, findings: readonly Finding[]): Seated {
  const enemy = opposite(me.side);
  return (findings.every(({ of }) => of === enemy) && seatedOn(game.seats, enemy)[0]) || me;
}

export function throughGate(
  game: Game,
  me: Seated,
  sent: HeldAction,
  around: Circumstances,
  perform: Perform,
): Decision {
  const faces = [...around.dice.leftOver()];
  const cards = cardsFor(game, me.side, sent, around.cards);
  const findings = findingsOf(game, me.side, sent, faces, cards);
  // Rolling a hidden blip's hits again always needs an Accept, even at a table with no counters or cards.
  const isJudged = findings.length > 0 && (sent.type === 'hitAgain' || usesCountersOrCards(game, cards));
  if (!isJudged) return perform(game, me, sent, around);

  const heldAction = toHold(sent, around.dice);
  const action = { ...sent, ...heldAction };
  const trial = perform(game, me, action, { ...around, cards, dice: trialDice(around.dice), seal: () => '' });
  if (!trial.ok) return trial;
  const done = (): Decision => carryOut(game, me, { action, faces }, around, perform);
  if (!findings.some((each) => each.takes) && !takes(game, me.side, action, trial.value)) return done();

  const asker = askerOf(game, me, findings);
  const moves = around.abridgedMoves();
  const outline = outlineOf(action, trial.value);
  const proposal = (told: readonly Finding[]): Infringement => {
    const breaches = told.map(({ breach }) => breach);
    return { kind: 'infringement', breaches, outline, faces, heldAction };
  };
  const open = findings.filter(({ secret }) => !secret);
  if (open.length === findings.length || sent.disclose)
    return withConsent(game, moves, asker, proposal(findings), done);
  // A player with no opponent confirms it themselves, so the secret reasons are left out of the public question.
  if (isAlone(game, moves, asker, proposal(open))) return withConsent(game, moves, asker, proposal(open), done);
  return refuse({ reason: 'wouldTellOfBlip', breaches: proposal(findings).breaches });
}

/** Carries out what was accepted, unless it has since come to break a rule that the question did not name. */
export function onceAccepted(
  game: Game,
  asker: Seated,
  { heldAction: action, faces, breaches }: Infringement,
  around: Circumstances,
  perform: Perform,
): Decision {
  if (!action) return refuse({ reason: 'outdated' });
  const findings = findingsOf(game, asker.side, action, faces, cardsFor(game, asker.side, action, around.cards));
  const wasNamed = ({ breach }: Finding): boolean => breaches.some(({ rule }) => rule === breach.rule);
  return findings.every(wasNamed)
    ? carryOut(game, asker, { action, faces }, around, perform)
    : refuse({ reason: 'outdated' });
}
