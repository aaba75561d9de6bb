// Cards are fixed when Turn 1 begins. A later correction, or a loss taken back, is held until the other side accepts
// it. They are asked once its unit is in sight, and until then the old numbers hold.

import { ok } from '../result.ts';
import type { Side } from '../side.ts';
import { hasUnseen, seenIn } from '../skirmish/blip.ts';
import { type CardOrder, changeOfLosses, correctCard, type LossesOrder } from '../skirmish/losses.ts';
import type { Cards } from '../units/card.ts';
import type { PlayerAction } from './actions.ts';
import type { Circumstances } from './circumstances.ts';
import { needsNoAnswer, withConsent } from './consent.ts';
import type { Decision, GameEvent } from './events.ts';
import type { Game } from './game.ts';
import { type CardProposal, type CorrectionProposal, type HeldCorrection, isSameRequest } from './question.ts';
import { type Seated, seated } from './seats.ts';

type Around = Pick<Circumstances, 'cards' | 'abridgedMoves'>;

/** A card that waits for an Accept is stored beside its unit's own, under this id, which no unit has. */
export function heldCardId(unit: number): number {
  return -1 - unit;
}

export function heldCards({ corrections }: Game, side: Side): CardProposal[] {
  return corrections.flatMap((held) => (held.side === side && held.proposal.kind === 'card' ? held.proposal : []));
}

/** For previews: a side's cards, with the blanks that it has filled for its attacks. */
export function withBlanksFilled(game: Game, side: Side, cards: Cards): Cards {
  return withCorrections(
    game,
    side,
    heldCards(game, side).filter(({ forAttack }) => forAttack),
    cards,
  );
}

/** The blanks that were filled so that this order's blip could attack. */
export function blanksFilledFor(game: Game, side: Side, action: PlayerAction): CardProposal[] {
  if (!('target' in action)) return [];
  const units = game.deals[side]?.blips[action.blip - 1]?.units ?? [];
  return heldCards(game, side)
    .filter(({ unit, forAttack }) => forAttack && units.includes(unit))
    .map((proposal) => ({ ...proposal, blip: action.blip }));
}

/** The cards as they would stand if these corrections of that side's were accepted. */
export function withCorrections({ deals }: Game, side: Side, held: readonly CardProposal[], cards: Cards): Cards {
  if (held.length === 0) return cards;
  return (army, unit, revision) => {
    const stored = cards(army, unit, revision);
    const isHeld = army === deals[side]?.army && revision === undefined && held.some((each) => each.unit === unit);
    const corrected = isHeld && cards(army, heldCardId(unit));
    return corrected ? { card: corrected.card, revision: (stored?.revision ?? 0) + 1 } : stored;
  };
}

/** The event by which a unit's next card starts to count. Unless `type` says otherwise, the table hears of one in sight. */
export function counted({ deals }: Game, side: Side, unit: number, cards: Cards, type?: 'cardAmended'): GameEvent[] {
  const deal = deals[side];
  const blip = deal?.blips.find(({ units }) => units.includes(unit));
  if (!deal || !blip) return [];
  const isSeen = seenIn(deal, blip).some(({ id }) => id === unit);
  const revision = (cards(deal.army, unit)?.revision ?? 0) + 1;
  const card = { side, blip: blip.number, army: deal.army, unit, revision };
  return [isSeen && !type ? { type: 'cardCorrected', ...card } : { type: 'cardAmended', ...card }];
}

/** The proposal as it would be put now, or null if it cannot be put without telling of a hidden unit. */
function inSight({ deals }: Game, side: Side, proposal: CorrectionProposal): CorrectionProposal | null {
  const deal = deals[side];
  if (!deal) return null;
  if (proposal.kind === 'losses')
    return deal.blips.slice(proposal.blip - 1, proposal.blip).some(hasUnseen) ? null : proposal;
  const blip = deal.blips.find((each) => seenIn(deal, each).some(({ id }) => id === proposal.unit));
  return blip && !proposal.forAttack ? { ...proposal, blip: blip.number } : null;
}

/** What comes of a correction once it is accepted. */
export function accepted(game: Game, me: Seated, proposal: CorrectionProposal, cards: Cards): Decision {
  if (proposal.kind === 'card') return ok(counted(game, me.side, proposal.unit, cards));
  const change = changeOfLosses(game, me, proposal, cards);
  return change.ok ? ok(change.value.events) : change;
}

function hold(game: Game, me: Seated, proposal: CorrectionProposal, { cards, abridgedMoves }: Around): Decision {
  const moves = abridgedMoves();
  const done = (): Decision => accepted(game, me, proposal, cards);
  const open = inSight(game, me.side, proposal);
  if (needsNoAnswer(game, moves, me, proposal)) return open ? withConsent(game, moves, me, open, done) : done();
  const held: GameEvent = { type: 'correctionHeld', asker: me.id, side: me.side, proposal };
  const asked = open ? withConsent(game, moves, me, open, done) : ok([]);
  return asked.ok ? ok([held, ...asked.value]) : asked;
}

/** A correction builds on any that is still held for that unit, and they are accepted together. */
export function askToCorrectCard(
  game: Game,
  me: Seated,
  order: CardOrder,
  around: Around,
  forAttack = false,
): Decision {
  const { cards } = around;
  const { blip, unit } = order;
  const checked = correctCard(game, me, order, withCorrections(game, me.side, heldCards(game, me.side), cards));
  if (!checked.ok) return checked;
  if (game.mission.turn === 0) return ok(counted(game, me.side, unit, cards));
  return hold(game, me, { kind: 'card', blip, unit, forAttack }, around);
}

/** The owner may lose more, or other models. To have lost fewer Wounds takes an Accept. */
export function recordLosses(game: Game, me: Seated, { blip, strengths }: LossesOrder, around: Around): Decision {
  const change = changeOfLosses(game, me, { blip, strengths }, around.cards);
  if (!change.ok) return change;
  const { events, fewer } = change.value;
  return fewer === 0 ? ok(events) : hold(game, me, { kind: 'losses', blip, strengths, fewer }, around);
}

/** Asks about a held correction if its unit is now in sight, and it is not being asked about already. */
export function askOnSight(game: Game, held: HeldCorrection, { cards, abridgedMoves }: Around): Decision {
  const asker = seated(game.seats, held.asker);
  const proposal = inSight(game, held.side, held.proposal);
  if (!asker || !proposal || game.finish || game.questions.some((open) => isSameRequest(open, held))) return ok([]);
  const done = (): Decision => accepted(game, asker, proposal, cards);
  if (proposal.kind === 'card') return withConsent(game, abridgedMoves(), asker, proposal, done);
  // Its owner may have noted more losses since, which this would take back as well.
  const change = changeOfLosses(game, asker, proposal, cards);
  if (!change.ok) return change;
  return withConsent(game, abridgedMoves(), asker, { ...proposal, fewer: change.value.fewer }, done);
}
