import { ok, refuse } from '../result.ts';
import { opposite } from '../side.ts';
import { ABANDONED } from './campaign.ts';
import type { Circumstances } from './circumstances.ts';
import { granted, mayAnswer } from './consent.ts';
import { accepted } from './corrections.ts';
import type { Decision } from './events.ts';
import type { Game } from './game.ts';
import type { Infringement } from './held-actions.ts';
import { lock } from './muster.ts';
import { type AcceptScope, isPlay, type Question } from './question.ts';
import { type Seated, seated } from './seats.ts';
import { undoFrom, undoTarget } from './undo.ts';

export type Asked = { readonly question: number };

export function findQuestion({ questions }: Game, { question }: Asked): Question | undefined {
  return questions.find(({ id }) => id === question);
}

/** Carries out an action that was held, as the player who asked to. */
export type Perform = (asker: Seated, proposal: Infringement) => Decision;

function decisionOn(
  game: Game,
  { asker, side, proposal }: Question,
  around: Circumstances,
  perform?: Perform,
): Decision {
  const player = seated(game.seats, asker);
  switch (proposal.kind) {
    case 'undo': {
      const target = undoTarget(game, around);
      return target.ok ? undoFrom(around.abridgedMoves(), proposal.step) : target;
    }
    case 'rulings':
      return ok([{ type: 'rulingsChanged', rulings: proposal.rulings }]);
    case 'deal':
      return player ? lock(game, player, around) : refuse({ reason: 'outdated' });
    case 'infringement':
      return (player && perform?.(player, proposal)) ?? refuse({ reason: 'outdated' });
    case 'card':
    case 'losses':
      return player ? accepted(game, player, proposal, around.cards) : refuse({ reason: 'outdated' });
    case 'publish':
      return player?.side === side ? ok([{ type: 'notesPublished', side }]) : refuse({ reason: 'outdated' });
    case 'replace':
      return ABANDONED;
  }
}

/** The asker's side may withdraw a question. Only those entitled may accept or decline it. */
export function answerQuestion(
  game: Game,
  asked: Asked & { readonly always?: boolean },
  accept: boolean,
  around: Circumstances,
  perform?: Perform,
): Decision {
  const { player } = around;
  const question = findQuestion(game, asked);
  if (!question) return refuse({ reason: 'outdated' });
  const { asker, proposal, side } = question;
  const entitled = player !== asker || accept ? mayAnswer(game, around.abridgedMoves(), question, player) : false;
  const me = seated(game.seats, player);
  if (entitled && accept && player !== null) {
    const decision = granted(decisionOn(game, question, around, perform), question, player);
    if (!decision.ok || !asked.always || !isPlay(proposal) || !me || me.side === side) return decision;
    return ok([...decision.value, { type: 'alwaysAcceptSet', side: me.side, player, scope: 'play' }]);
  }
  if (!accept && (entitled || player === asker || me?.side === side)) {
    return ok([{ type: 'consentRefused', asker, proposal, withdrawn: !entitled }]);
  }
  if (!me) return refuse({ reason: 'notSeated' });
  return refuse(me.side === side ? { reason: 'notYourAnswer', side: opposite(side) } : { reason: 'notYourConsent' });
}

/** Anyone on a side may withdraw what any of them has given. */
export function setAlwaysAccept({ alwaysAccepts }: Game, { id, side }: Seated, scope: AcceptScope | null): Decision {
  return ok(scope === null && !alwaysAccepts[side] ? [] : [{ type: 'alwaysAcceptSet', side, player: id, scope }]);
}
