import { byCase } from '../cases.ts';
import { DAMAGE_ACTIONS } from '../damage/actions.ts';
import type { Intent } from '../intent.ts';
import { MISSION_ACTIONS } from '../mission/actions.ts';
import { withExplosions } from '../mission/explosions.ts';
import { ok, refuse } from '../result.ts';
import { giveOrder, isOrderAction, type OrderAction, SKIRMISH_ACTIONS } from '../skirmish/actions.ts';
import { type Commander, skirmishOf } from '../skirmish/battle.ts';
import { editUnit } from '../units/army.ts';
import { answerList, copyListed, enlistListed } from '../units/list-questions.ts';
import type { BoardingAction, PlayerAction } from './actions.ts';
import { answerQuestion, setAlwaysAccept } from './answers.ts';
import { abandon, answerAllOrNothing, changeRulings, proposeAllOrNothing, reportResult } from './campaign.ts';
import type { Circumstances } from './circumstances.ts';
import { barAgainstComputer, setLevel } from './computer.ts';
import { withConsequences } from './consequences.ts';
import { askToCorrectCard, recordLosses } from './corrections.ts';
import type { Decision } from './events.ts';
import type { Game } from './game.ts';
import { onceAccepted, throughGate } from './gate.ts';
import { askToLock, editArmy, replaceArmy, restoreDraft } from './muster.ts';
import { publishNotes } from './notes.ts';
import { setReminders } from './reminders.ts';
import { needsNoSeat, passerBy } from './rolling-table.ts';
import { answerSeatRequest, join, leave, removeTeamMate, reseat } from './seating.ts';
import { commanderOf, freeSides, type Seated, seated } from './seats.ts';
import { askToUndo } from './undo.ts';

type AtTable = Circumstances & { readonly game: Game; readonly me: Seated & Commander };

const decideForPlayer = byCase<Exclude<PlayerAction, OrderAction> & Intent, 'type', Decision, [AtTable]>('type', {
  ...SKIRMISH_ACTIONS,
  ...DAMAGE_ACTIONS,
  ...MISSION_ACTIONS,

  sitIn: ok([]),
  resume: ok([]),
  reportResult: ({ winner }, { game, dice }) => reportResult(game, winner, dice),
  changeRulings: ({ rulings }, { game, abridgedMoves, me }) => changeRulings(game, abridgedMoves, me, rulings),
  removeTeamMate: ({ player }, { game, abridgedMoves, me }) => removeTeamMate(game.seats, abridgedMoves(), me, player),
  proposeAllOrNothing: (_, { game, me }) => proposeAllOrNothing(game, me),
  answerAllOrNothing: ({ accept }, { game, me }) => answerAllOrNothing(game, me, accept),

  setReminders: ({ hours }) => setReminders(hours),
  setLevel: ({ level }, { game }) => setLevel(game, level),

  muster: ({ units, unread }, { game, me }) => replaceArmy(game, me, (army) => enlistListed(army, units, unread)),
  addUnits: ({ units, unread }, { game, me }) => editArmy(game, me, (army) => enlistListed(army, units, unread)),
  answerList: (answer, { game, me }) => editArmy(game, me, (army) => answerList(army, answer)),
  restoreDraft: ({ nextId }, { game, me, musterMoves }) => restoreDraft(game, me, musterMoves(), nextId),
  reuseArmy(action, { game, me, armyIn }) {
    const earlier = armyIn(action.game);
    return earlier ? replaceArmy(game, me, (army) => ok(copyListed(army, earlier))) : refuse({ reason: 'outdated' });
  },
  editUnit: ({ unit, edit }, { game, me }) => editArmy(game, me, (army) => editUnit(army, unit, edit)),
  lock: (_, table) => askToLock(table.game, table.me, table),

  correctCard: (order, table) => askToCorrectCard(table.game, table.me, order, table),
  fillBlank: (order, table) => askToCorrectCard(table.game, table.me, order, table, true),
  recordLosses: (order, table) => recordLosses(table.game, table.me, order, table),
});

function perform(game: Game, me: Seated, action: PlayerAction, around: Circumstances): Decision {
  const table = { ...around, game, me: commanderOf(game.seats, me) };
  if (isOrderAction(action)) {
    const given = giveOrder(action, table);
    return given.ok ? withExplosions(skirmishOf(game, around.cards), given.value, around.dice) : given;
  }
  const decision = decideForPlayer(action, table);
  return decision.ok ? ok(withConsequences(game, decision.value, around.cards)) : decision;
}

function decideSeated(game: Game, me: Seated, action: PlayerAction, around: Circumstances): Decision {
  const barred = barAgainstComputer(game, me, action, around.cards);
  return barred ? refuse(barred) : throughGate(game, me, action, around, perform);
}

export function decide(game: Game, action: BoardingAction, around: Circumstances): Decision {
  const { player, organiser } = around;
  const me = seated(game.seats, player);
  switch (action.type) {
    case 'undo':
      return askToUndo(game, around, action.since);
    case 'answerQuestion':
      return answerQuestion(game, action, action.accept, around, (asker, held) =>
        onceAccepted(game, asker, held, around, perform),
      );
    case 'publishNotes':
      return publishNotes(game, around);
    case 'leave':
      if (!me) return refuse({ reason: 'notSeated' });
      return game.finish ? refuse({ reason: 'gameOver' }) : leave(me);
  }
  if (action.type === 'join' && action.ifFree && !me && !freeSides(game.seats).some((side) => side === action.side)) {
    return refuse({ reason: 'outdated' });
  }
  if (game.finish) return refuse({ reason: 'gameOver' });
  switch (action.type) {
    case 'join':
      return join(game, around.enrol(), action.side);
    case 'reseat':
      return reseat(game, around.enrol(action.userId), action.side, around);
    case 'answerSeatRequest':
      return answerSeatRequest(game, player, action.request, action.accept);
    case 'alwaysAccept':
      return me ? setAlwaysAccept(game, me, action.scope) : refuse({ reason: 'notSeated' });
    case 'abandon':
      return abandon(game, player, organiser);
    default:
      if (!me && needsNoSeat(game, action)) return perform(game, passerBy(around.enrol()), action, around);
      return me ? decideSeated(game, me, action, around) : refuse({ reason: 'notSeated' });
  }
}
