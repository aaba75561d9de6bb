import { type Button, type Message, row } from './message.ts';
import { mention } from './text.ts';

export interface Echo {
  /** Its reply never reached Discord. */
  readonly lost: boolean;
  readonly by: string | null;
  readonly what: 'turn' | 'result';
}

/** Shows what is stored in place of doing it again, with a way to go on if that really was meant. */
export function echoMessage({ lost, by, what }: Echo, stored: Message, goAhead: Button | null): Message {
  const cause = lost
    ? '**My last reply was lost, so here it is again.**'
    : `**${by === null ? 'Another player' : mention(by)} has just ${what === 'turn' ? 'done this' : 'reported the result below'}.**`;
  const dispute = what === 'result' ? ' If it is wrong, use `/hitandrun undo`.' : '';
  const preface = `${cause} Nothing was ${what === 'turn' ? 'rolled' : 'counted'} twice.${dispute}`;
  // The stored message may hold the same button, and ids must be unique.
  const blocks = stored.blocks.flatMap((block) =>
    typeof block !== 'string' && 'buttons' in block
      ? (row(...block.buttons.filter(({ id }) => id !== goAhead?.id)) ?? [])
      : block,
  );
  return { ...stored, blocks: [preface, ...blocks, ...(goAhead ? [{ buttons: [goAhead] }] : [])] };
}
