import { exportPlan } from '../../rules/deck/export.ts';
import type { Plan } from '../../rules/deck/plan.ts';
import { type Form, type Message, message } from '../message.ts';
import { lines } from '../text.ts';
import { DECK_CONTROLS } from './controls.ts';

const FORM_FIELD_HOLDS = 4000;

/** The text is in the message too, for a phone and for a channel where files cannot be sent. */
export function exportMessage(plan: Plan): Message {
  const text = exportPlan(plan);
  return message(
    'neutral',
    lines(
      '## The deck plan as text',
      'Edit it, then send it back with `/deck import`.',
      text.length < 3500 && `\`\`\`\n${text}\`\`\``,
    ),
    { file: { name: 'deck-plan.txt', text } },
  );
}

export function importForm(current: Plan | null): Form {
  const text = current ? exportPlan(current) : '';
  return {
    id: DECK_CONTROLS.import.id({}),
    title: 'Import a deck plan',
    fields: [
      {
        kind: 'paragraph',
        id: 'plan',
        label: 'Paste or edit the plan',
        hint: '## is wall, .. is floor and ++ is a door. /help deck has an example.',
        value: text.length <= FORM_FIELD_HOLDS ? text : '',
        optional: true,
      },
      {
        kind: 'file',
        id: 'file',
        label: 'Or upload it',
        hint: 'A file is used in place of the text above.',
        optional: true,
      },
    ],
  };
}

export function tilesForm(id: string): Form {
  return {
    id,
    title: 'Place the objectives',
    fields: [{ kind: 'line', id: 'tiles', label: 'Which tiles?', placeholder: 'B2 C3 D1', maxLength: 100 }],
  };
}
