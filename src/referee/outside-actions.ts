import type { Recruits } from '../rosters/list.ts';
import type { AttackConditions } from '../rules/attacks/attack.ts';
import { type Hits, resolveHits } from '../rules/attacks/hazards.ts';
import { type PlainDice, type PlainRoll, rollPlain } from '../rules/attacks/plain-dice.ts';
import type { AttackRoll } from '../rules/attacks/roll.ts';
import { rollTyped, type TypedAttack } from '../rules/attacks/typed.ts';
import { packTests, type StrengthTests, strengthTests, type Tests } from '../rules/attacks/void.ts';
import { ABANDONED } from '../rules/campaign/campaign.ts';
import { computerIn } from '../rules/campaign/computer.ts';
import type { Refusal } from '../rules/campaign/refusal.ts';
import type { Rulings } from '../rules/campaign/rulings.ts';
import { attendanceOf, seatPeriodsOf } from '../rules/campaign/seat-periods.ts';
import { hasOpenSeat, leave } from '../rules/campaign/seating.ts';
import { armiesOnlyOf, commandedBy, hasSat, isClaimed, playerWith } from '../rules/campaign/seats.ts';
import { isDisputable } from '../rules/campaign/undo.ts';
import { type Dice, withFaces } from '../rules/dice.ts';
import { DISPUTE_MS, isImpartial } from '../rules/fair-play/policy.ts';
import { attendanceOn } from '../rules/gravity/attendance.ts';
import { stakeholdersOn } from '../rules/gravity/players.ts';
import type { Intent } from '../rules/intent.ts';
import { findEvent, ok, type Result } from '../rules/result.ts';
import { erasePlayer } from '../store/directory.ts';
import { deleteField, FieldJournal, fieldsOfUser, forgetPilot } from '../store/fields.ts';
import { currentGame, deleteGamesOfChannel, type GameJournal, gamesOfChannel, gamesOfUser } from '../store/games.ts';
import { dropHeldForms, holdForm } from '../store/held-forms.ts';
import { dropHeldInput, holdInput, takeInput } from '../store/held-inputs.ts';
import { dropHeldList, holdList } from '../store/held-lists.ts';
import type { Place } from '../store/journal.ts';
import { dropPasses } from '../store/passes.ts';
import { gameOwner } from '../store/post-owners.ts';
import { dropPostsTo, replacePosts } from '../store/posts.ts';
import { dropReceiptsOf } from '../store/receipts.ts';
import { LOOSE_DICE } from '../store/schemas/receipts.ts';
import { saveServerRulings, serverRulings } from '../store/server-rulings.ts';
import { strandPosts } from '../store/stray-posts.ts';
import type { PublicEvent } from '../views/log.ts';
import type { Repeat } from '../views/repeat.ts';
import { findMatch, liveMatch } from './boarding/find.ts';
import { BoardingMatch } from './boarding/match.ts';
import { oweKeys } from './boarding/owed.ts';
import type { BoardingViews } from './boarding/views.ts';
import { deleteEventsIn, forgetInEvents, gamesOfEventsIn, hasStakeInEvent } from './club/erasure.ts';
import { oweFieldUpdates } from './gravity-posts.ts';
import { owePost, oweUpdates } from './owed.ts';
import { fingerprint, issueReceipt, ownLost, shownAgain } from './repeats.ts';
import type { GameRef, Outcome, Rejection, Submission } from './request.ts';
import { reject } from './request.ts';

/** Actions that are no move in a game: erasing, a server's defaults, copies by DM, and dice that no game records. */
export type OutsideAction = Intent &
  Readonly<
    | { type: 'forgetMe' }
    | { type: 'deleteChannel' }
    | { type: 'saveRulings'; rulings: Partial<Rulings> }
    | { type: 'holdList'; list: Recruits }
    /** What was sent to a surface, in that surface's own words, for a button that goes ahead with it. */
    | { type: 'holdInput'; input: string }
    | { type: 'takeInput'; request: string }
    /** A form, in its surface's own words, for a button that reopens it. */
    | { type: 'holdForm'; name: string; form: string }
    | { type: 'resendKey' }
    | { type: 'sendBlip'; blip: number }
    | { type: 'rollHits'; hits: Hits }
    | { type: 'rollBlast'; models: number; strength: number; packs: boolean }
    | { type: 'rollJump'; models: number }
    | { type: 'rollAttack'; typed: TypedAttack; conditions: AttackConditions }
    | { type: 'rollLoose'; plain: PlainDice }
  >;

/** What each of them gives, if anything. */
export interface OutsideResults {
  /** How many games. */
  readonly deleteChannel: number;
  /** Whether another player still holds one of their armies. */
  readonly forgetMe: boolean;
  /** With the question, if the same change to the organiser's own game waits for an Accept. */
  readonly saveRulings: {
    rulings: Rulings;
    asked: Pick<Outcome<BoardingViews, PublicEvent>, 'views' | 'events'> | null;
  };
  readonly takeInput: string;
  readonly rollHits: Rolled<AttackRoll>;
  readonly rollBlast: Rolled<StrengthTests>;
  readonly rollJump: Rolled<Tests>;
  readonly rollAttack: Rolled<AttackRoll>;
  readonly rollLoose: Rolled<PlainRoll>;
}

export interface Rolled<T> {
  readonly outcome: T;
  readonly repeat: Repeat | null;
}

type Done = Result<unknown, Rejection<Refusal, BoardingViews>>;

function forgetMe(request: Submission): Done {
  const { db, actor } = request;
  let shared = false;
  for (const journal of gamesOfUser(db, actor.userId)) {
    const match = new BoardingMatch(request, journal);
    const player = match.enrol();
    const { me } = match;
    const { seats } = match.game;
    // Whether their side has mustered since they left it is not theirs to learn.
    const moves = journal.abridgedMoves();
    const left = seatPeriodsOf(moves).findLast((period) => period.player === player)?.until ?? 0;
    const leftAt = moves[left]?.seq ?? Infinity;
    const mustered = journal
      .musterMoves()
      .filter(({ seq }) => seq < leftAt)
      .map(({ events }) => findEvent(events, 'armyMustered')?.id);
    const erased = armiesOnlyOf(seats, player);
    const held = [...commandedBy(seats, player), playerWith(seats, player)?.army ?? -1];
    shared ||= held.some((army) => !erased.includes(army) && isClaimed(seats, army) && mustered.includes(army));
    // A list that the computer plays with may be theirs too, and with nobody else there the game is over.
    const computer = computerIn(match.game);
    const others = seats.players.filter(
      ({ id }) => id !== player && id !== computer?.id && !seats.forgotten.includes(id),
    );
    const computersArmy = computer && hasSat(seats, player) && others.length === 0 ? [computer.army] : [];
    if (computersArmy.length > 0 && !match.game.finish) match.settle(ABANDONED);
    if (me) match.settle(leave(me));
    match.settle(ok([{ type: 'playerForgotten', player }]));
    erasePlayer(db, journal.id, player, [...erased, ...computersArmy]);
    dropPostsTo(db, gameOwner(journal.id), actor.userId);
    oweUpdates(request, gameOwner(journal.id));
  }
  forgetInEvents(request);
  dropHeldList(db, actor.userId);
  dropHeldInput(db, actor.userId);
  dropHeldForms(db, 'user_id', actor.userId);
  dropReceiptsOf(db, 'user_id', actor.userId);
  dropPasses(db, 'user_id', actor.userId);
  for (const channelId of fieldsOfUser(db, actor.userId)) oweFieldUpdates(request, channelId);
  forgetPilot(db, actor.userId);
  return ok(shared);
}

/** Whether deleting a game would let one of its players be rid of it, while another still has a stake. */
function isContested(request: Submission, journal: GameJournal): boolean {
  const { player, game } = new BoardingMatch(request, journal);
  const opposed = game.seats.players.some(({ id, side }) => side && id !== player && game.seats.present.includes(id));
  return (
    opposed &&
    (!game.finish || isDisputable(game, request.at)) &&
    !isImpartial(attendanceOf(game.seats, journal.abridgedMoves()), player, 0)
  );
}

/** The same for a fight on the gravity chart, until it has lain still for as long as an ending can be disputed. */
function isFieldContested({ db, actor, at }: Submission, place: Place): boolean {
  const journal = new FieldJournal(db, place);
  const pilot = journal.playerOf(actor.userId);
  const [last] = journal.latest(1);
  const register = journal.register();
  const opposed = stakeholdersOn(journal.state).some((each) => each !== pilot && register.users.has(each));
  return opposed && at - (last?.at ?? 0) < DISPUTE_MS && !isImpartial(attendanceOn(journal.past), pilot, Infinity);
}

/** `game` is the one that the organiser saw there, or 0 for none. */
function deleteChannel(request: Submission, { place, game }: GameRef): Done {
  const { db, actor } = request;
  if (!actor.organiser || !place) return reject({ reason: 'notOrganiser' });
  if (game !== undefined && (currentGame(db, place.channelId)?.id ?? 0) !== game) return reject({ reason: 'outdated' });
  const games = [...gamesOfChannel(db, place.channelId), ...gamesOfEventsIn(request, place.channelId)];
  if (
    isFieldContested(request, place) ||
    hasStakeInEvent(request, place.channelId) ||
    games.some((each) => isContested(request, each))
  )
    return reject({ reason: 'notImpartial' });
  dropReceiptsOf(db, 'channel_id', place.channelId);
  dropHeldForms(db, 'channel_id', place.channelId);
  dropPasses(db, 'channel_id', place.channelId);
  deleteField(db, place.channelId);
  strandPosts(db, place.channelId);
  return ok(deleteEventsIn(request, place.channelId) + deleteGamesOfChannel(db, place.channelId));
}

/** Saves the rulings of the game here, with any changes, which an organiser who is playing also makes to that game. */
function saveRulings(request: Submission, ref: GameRef, changes: Partial<Rulings>): Done {
  const found = findMatch(request, ref, 'anyTable');
  if (!found.ok && ref.game !== undefined) return found;
  if (!request.actor.organiser || !ref.place) return reject({ reason: 'notOrganiser' });
  const match = found.ok ? found.value : null;
  const played =
    match?.me &&
    Object.keys(changes).length > 0 &&
    match.play({ type: 'changeRulings', rulings: changes, anyway: true });
  if (played && !played.ok) return played;
  const rulings = { ...(match?.game.rulings ?? serverRulings(request.db, ref.place.guildId)), ...changes };
  saveServerRulings(request.db, ref.place.guildId, rulings);
  return ok({ rulings, asked: played && findEvent(played.value.events, 'consentAsked') ? played.value : null });
}

/** One blip's line, or with none given the whole key in place of the old copy. */
function copyByDm(request: Submission, ref: GameRef, blip: number | null): Done {
  const found = findMatch(request, ref, 'game');
  if (!found.ok) return found;
  const { record } = found.value.journal;
  const keyed = found.value.views().keyed();
  if (!keyed.ok) return reject(keyed.refusal);
  const { userId } = request.actor;
  if (blip === null) {
    replacePosts(request.db, gameOwner(record.id), 'key', userId);
    oweKeys(request, record);
  } else owePost(request, gameOwner(record.id), userId, { kind: 'lookup', deal: keyed.value.key.deal, blip });
  return ok(null);
}

/** No game records these dice, so their receipt holds the faces, from which a lost answer is worked out again. */
function roll(
  request: Submission,
  { place }: GameRef,
  action: OutsideAction,
  rule: (dice: Dice) => Result<unknown, Refusal>,
): Done {
  const channelId = place?.channelId ?? '';
  const topic = fingerprint(action);
  const receipt = !action.anyway && ownLost(request, channelId, topic);
  const faces = receipt ? LOOSE_DICE.read(1, receipt.dice ?? '') : [];
  let used = 0;
  const result = withFaces(request.chance, receipt ? null : (action.dice ?? null), 6, (dice) =>
    rule({ ...dice, roll: (sides) => (faces[used++] ??= dice.roll(sides)) }),
  );
  if (!result.ok) return reject(result.refusal);
  if (receipt) return ok({ outcome: result.value, repeat: shownAgain(request, receipt, []).repeat });

  issueReceipt(request, { channelId, topic, dice: LOOSE_DICE.write(faces) }, true);
  // Beside a free table's open seat, whoever rolls in the open is the opponent.
  const table = liveMatch(request, place);
  if (table && hasOpenSeat(table.game)) table.attend();
  return ok({ outcome: result.value, repeat: null });
}

export function runOutsideAction(request: Submission, ref: GameRef, action: OutsideAction): Done {
  const rolled = (rule: (dice: Dice) => Result<unknown, Refusal>): Done => roll(request, ref, action, rule);
  switch (action.type) {
    case 'holdInput':
      return ok(holdInput(request.db, request.actor.userId, request.requestId, action.input));
    case 'takeInput': {
      const input = takeInput(request.db, request.actor.userId, action.request);
      return input === null ? reject({ reason: 'notHeld' }) : ok(input);
    }
    case 'holdForm': {
      const key = { userId: request.actor.userId, place: ref.place, name: action.name };
      return ok(holdForm(request.db, key, request.requestId, action.form));
    }
    case 'forgetMe':
      return forgetMe(request);
    case 'deleteChannel':
      return deleteChannel(request, ref);
    case 'saveRulings':
      return saveRulings(request, ref, action.rulings);
    case 'holdList':
      return ok(holdList(request.db, request.actor.userId, request.requestId, action.list));
    case 'resendKey':
      return copyByDm(request, ref, null);
    case 'sendBlip':
      return copyByDm(request, ref, action.blip);
    case 'rollHits':
      return rolled((dice) => resolveHits(dice, action.hits));
    case 'rollBlast':
      return rolled((dice) => ok(strengthTests(dice, action.models, action.strength, action.packs)));
    case 'rollAttack':
      return rolled((dice) => rollTyped(dice, action.typed, action.conditions));
    case 'rollLoose':
      return rolled((dice) => rollPlain(dice, action.plain));
    case 'rollJump':
      return rolled((dice) => ok(packTests(dice, action.models)));
  }
}
