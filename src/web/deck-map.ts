import { resultWords } from '../messages/campaign/endings.ts';
import { eventsLine } from '../messages/campaign/events.ts';
import { shownWith } from '../messages/campaign/question-details.ts';
import { proposalWords, stakes } from '../messages/campaign/questions.ts';
import { deckScene } from '../messages/deck/blocks.ts';
import { capital } from '../messages/text.ts';
import { joined, textOf } from '../messages/wording.ts';
import { deckPicture } from '../pictures/deck/picture.ts';
import type { BoardingViews } from '../referee/boarding/views.ts';
import { isPlay, type Proposal } from '../rules/campaign/question.ts';
import { SIDE_NAMES } from '../rules/campaign/terms.ts';
import type { Spot } from '../rules/geometry/spot.ts';
import type { Mission } from '../rules/mission/mission.ts';
import { findEvent } from '../rules/result.ts';
import { type BySide, bySide, type Side } from '../rules/side.ts';
import type { Template } from '../rules/skirmish/ground.ts';
import { sideToPlay } from '../rules/skirmish/sequence.ts';
import type { SightTable } from '../rules/skirmish/sight.ts';
import type { PublicEvent, RecentMove } from '../views/log.ts';
import type { Counter, PublicView } from '../views/public.ts';
import { marks } from '../views/side.ts';
import type { DeckOrder } from './orders.ts';
import { type OwnOrders, ownOrders } from './own-orders.ts';
import { hasDice } from './rolled.ts';
import { LOG_LINES, type LogLine, type MapQuestion } from './table-talk.ts';

export interface MapCounter extends Counter {
  /** The units in it, if the viewer may know them. */
  readonly units: readonly string[];
}

/** A line of the log, with what the page needs to play it back. */
export interface MapMove extends LogLine {
  readonly step: number;
  readonly side: Side | null;
  readonly walk: { readonly side: Side; readonly blip: number; readonly path: readonly Spot[] } | null;
  readonly templates: readonly Template[];
}

/** A boarding game as one page is sent it. It holds no user's id. */
export interface DeckMap {
  readonly kind: 'deck';
  readonly game: number;
  readonly step: number;
  /** Null for a watcher. */
  readonly side: Side | null;
  readonly finished: boolean;
  readonly standing: string;
  readonly mission: Mission;
  readonly counters: BySide<readonly MapCounter[] | null>;
  readonly farSighted: SightTable['farSighted'];
  readonly states: PublicView['states'];
  /** Null for a watcher, and until their army is locked. */
  readonly own: OwnOrders | null;
  readonly log: readonly MapMove[];
  /** What Undo would take back, if the log reaches it. */
  readonly undoes: string | null;
  readonly questions: readonly MapQuestion[];
  /** The viewer's side has chosen Always accept. */
  readonly alwaysAccepts: boolean;
}

/** The others hand over files or start a game, which takes a reply in Discord. */
export function isAnsweredOnMap(kind: Proposal['kind'] | undefined): boolean {
  return kind === 'undo' || kind === 'infringement' || kind === 'deal' || kind === 'card' || kind === 'losses';
}

function standingOf({ finish, mission }: PublicView): string {
  const side = sideToPlay(mission);
  if (finish) return resultWords(finish);
  if (mission.turn === 0) return 'Before Turn 1';
  return `Turn ${mission.turn} · ${side ? `${SIDE_NAMES[side]} to play` : 'both have played'}`;
}

function countersOf(views: BoardingViews, viewer: Side | null): DeckMap['counters'] {
  const board = views.board();
  const key = viewer && views.own()?.key;
  return bySide(
    (side) =>
      board[side]?.map(({ number, state, inReserve, sighting }) => {
        const own = side === viewer && key?.blips[number - 1]?.units.map((unit) => unit.label + marks(unit));
        const inSight = state === 'revealed' ? (sighting?.units ?? []) : [];
        const units = own || inSight.map(({ name, warlord }) => `${name}${warlord ? ' (Warlord)' : ''}`);
        return { number, state, inReserve, units };
      }) ?? null,
  );
}

/** A seal is checked in Discord, and would fill a phone's panel. */
function withoutSeals(entries: readonly PublicEvent[]): PublicEvent[] {
  return entries.map((entry) => (entry.type === 'blipsLocked' ? { ...entry, seal: '' } : entry));
}

function moveOf({ step, side, undone, entries }: RecentMove): MapMove {
  const moved = findEvent(entries, 'counterMoved');
  return {
    step,
    side,
    undone,
    ...(!undone && hasDice(entries) && { diceAt: step }),
    words: capital(textOf(eventsLine(withoutSeals(entries)))),
    walk: moved ? { side: moved.side, blip: moved.blip, path: moved.path } : null,
    templates: findEvent(entries, 'templatesLanded')?.templates ?? [],
  };
}

function questionsFor(views: BoardingViews, viewer: Side | null): MapQuestion[] {
  return views.questions().map(({ id, side, proposal, mayAccept }) => {
    const here = viewer !== null && isAnsweredOnMap(proposal.kind);
    const answer = (accept: boolean): DeckOrder & { type: 'answerQuestion' } => ({
      type: 'answerQuestion',
      question: id,
      accept,
    });
    const shown = shownWith(proposal, views.detailsOf(id), (step) => withoutSeals(views.eventsAt(step)));
    const details = [...(here ? stakes(proposal) : []), ...(shown.details ?? [])];
    const scene = shown.table && deckScene(shown.table);
    const elsewhere = viewer !== null && !here && 'It is answered in Discord.';
    const words = [
      `${SIDE_NAMES[side]} asks to ${proposalWords(proposal)}${proposal.kind === 'undo' ? ':' : '.'}`,
      ...details,
      elsewhere,
    ];
    return {
      words: textOf(joined(' ', words)),
      accept: here && mayAccept ? answer(true) : null,
      decline: here && (mayAccept || side === viewer) ? answer(false) : null,
      ...(here && mayAccept && side !== viewer && isPlay(proposal) && { always: { ...answer(true), always: true } }),
      ...(scene && { picture: deckPicture(scene) }),
    };
  });
}

export function deckMap(views: BoardingViews, side: Side | null): DeckMap {
  const { view } = views;
  const recent = views.recent(LOG_LINES);
  const standing = recent.findLast(({ undoable, undone }) => undoable && !undone);
  const seen = side && !view.finish ? views.armoury()?.observation() : null;
  return {
    kind: 'deck',
    game: view.id,
    step: view.step,
    side,
    finished: view.finish !== null,
    standing: standingOf(view),
    mission: view.mission,
    counters: countersOf(views, side),
    farSighted: views.farSighted(),
    states: view.states,
    own: seen ? ownOrders(seen) : null,
    log: recent.map(moveOf).filter(({ words }) => words !== '.'),
    undoes: standing ? moveOf(standing).words : null,
    questions: questionsFor(views, side),
    alwaysAccepts: views.alwaysAccepting().some((each) => each === side),
  };
}
