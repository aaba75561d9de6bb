import { DAMAGE_NAMES, SIDE_NAMES } from '../../../rules/campaign/terms.ts';
import type { Side } from '../../../rules/side.ts';
import type { Card } from '../../../rules/units/card.ts';
import type { CardChange } from '../../../views/card-changes.ts';
import type { CharacterMove, NotedHits, SealedNote } from '../../../views/notes.ts';
import { missionWords } from '../../../views/notes.ts';
import type { PublicView } from '../../../views/public.ts';
import { kindName, profileLine, statsLine } from '../../attacks/card.ts';
import { title } from '../../campaign/panel.ts';
import { BLIP_CONTROLS } from '../../controls.ts';
import type { Choice, Secret } from '../../message.ts';
import { type Block, button, type Message, menu, row, secret } from '../../message.ts';
import { count, lines, small } from '../../text.ts';

/** Discord takes ten files, and one is the list of changes. */
const MOST_NOTES = 9;

function changeLine({ step, kind, character, from, to }: CharacterMove): string {
  return `Step ${step}: ${character} left blip ${from} and ${kind === 'characterJoined' ? 'joined' : 'became'} blip ${to}`;
}

function hitLine({ step, blip, turn, hits, faces, unsaved, undone }: NotedHits): string {
  const profile = Object.entries(hits.profile).flatMap(([name, value]) =>
    value ? `${name}${value === true ? '' : ` ${value}`}` : [],
  );
  const struck = `${DAMAGE_NAMES[hits.source]} on Turn ${turn} hit blip ${blip} ${count(hits.count, 'time')} (${profile.join(', ') || 'from its card'})`;
  return `Step ${step}: ${struck}. Dice ${faces.join(' ')}; ${unsaved} unsaved${undone ? ' (undone)' : ''}`;
}

function linesOf({ kinds, weapons, rules }: Card): string[] {
  return [
    ...kinds.map((kind) =>
      [`${kind.count ?? '?'} ${kindName(kind)}: ${statsLine(kind)}`, kind.type, ...kind.rules]
        .filter(Boolean)
        .join(', '),
    ),
    ...weapons.map((weapon) => `${weapon.count} ${weapon.name}: ${profileLine(weapon)}`),
    ...rules,
  ];
}

function cardLine(change: CardChange): string {
  const when = `At or after step ${change.step}: ${change.unit}`;
  if (change.kind === 'lost') {
    const { models, slain, wounds, byDice } = change;
    const signed = (number: number): string => (number > 0 ? `+${number}` : `${number}`);
    return `${when}${models && `, ${models}`}: models lost ${signed(slain)}, wounds ${signed(wounds)} (${byDice ? 'by dice' : 'by hand'})`;
  }
  const [before, after] = [change.before ? linesOf(change.before) : [], linesOf(change.after)];
  const only = (some: string[], others: string[]): string =>
    some.filter((each) => !others.includes(each)).join('; ') || 'nothing';
  return `${when}, card corrected. Took out: ${only(before, after)}. Put in: ${only(after, before)}`;
}

function noteBlocks(side: Side, all: readonly SealedNote[]): Block[] {
  const notes = all.slice(-MOST_NOTES);
  const name = (note: SealedNote): string => `${note.side}-mission-${note.mission.number}-step-${note.step}.txt`;
  const changes = notes.flatMap((note) => [
    `${missionWords(note.mission)} (${name(note)})`,
    ...(note.changes.length > 0 ? note.changes.map(changeLine) : ['No joins or leaves']),
    ...note.hits.map(hitLine),
    ...note.cards.map(cardLine),
    '',
  ]);
  return [
    lines(
      ...notes.map((note) => `${missionWords(note.mission)}\n${small(`\`${note.seal}\``)}`),
      'To check a note, run `sha256sum` on it. It must give the seal that was posted when those blips were locked.',
    ),
    ...notes.map((note) => ({ file: { name: name(note), text: note.text } })),
    { file: { name: `${side}-joins-and-leaves.txt`, text: changes.join('\n') } },
  ];
}

/** `held` is how many of the notes are still the asker's to publish. `others` are the asker's other games that have notes. */
export function ownNotes(
  view: PublicView,
  notes: readonly SealedNote[],
  { held, inItsChannel }: { readonly held: number; readonly inItsChannel: boolean },
  others: readonly Choice[],
): Secret {
  const side = notes.at(-1)?.side ?? 'attacker';
  const until = view.disputableUntil && `<t:${Math.floor(view.disputableUntil / 1000)}:f>`;
  return secret(
    side,
    lines('## Your sealed notes', small(title(view))),
    ...noteBlocks(side, notes),
    held < notes.length &&
      small('The notes of an army that you no longer command stop where you left it, and are not yours to publish.'),
    held > 0 &&
      small(
        view.finish
          ? `Publishing closes the game for good${until ? `, so before ${until} it needs the other side’s Accept` : ''}.`
          : 'They name your units: keep them to yourself until the game is over.',
      ),
    view.finish &&
      held > 0 &&
      inItsChannel &&
      row(button(BLIP_CONTROLS.publish.id({ game: view.id }), 'Publish in the channel', 'primary')),
    menu(BLIP_CONTROLS.notes.id({}), 'Notes of another game…', others),
  );
}

/** The one secret that is ever made public, by its owner's own action once the game is over. */
export function publishedNotes(notes: readonly SealedNote[]): Message {
  const side = notes.at(-1)?.side ?? 'attacker';
  return {
    ...secret(side, `## The ${SIDE_NAMES[side]}’s sealed notes`, ...noteBlocks(side, notes)),
    audience: 'public',
  };
}
