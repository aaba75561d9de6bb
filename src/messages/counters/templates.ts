import { opposite, type Side } from '../../rules/side.ts';
import { placedOn } from '../../rules/skirmish/tabletop.ts';
import type { PublicView } from '../../views/public.ts';
import { now } from '../controls.ts';
import type { Form, FormField } from '../message.ts';
import { MENU_SIZE } from '../pages.ts';
import { count } from '../text.ts';
import { COUNTER_CONTROLS } from './controls.ts';
import { counterWords, spotWords } from './words.ts';

export function templatesForm(view: PublicView, most: number, placer: Side): Form {
  const enemies = placedOn(view, opposite(placer)).slice(0, MENU_SIZE);
  const choices = enemies.map(({ side, number, spot }) => ({
    value: `${side} ${number}`,
    label: counterWords(side, number),
    description: spotWords(spot),
  }));
  const fields: FormField[] = [
    {
      kind: 'menu',
      id: 'on',
      label: 'On which counters?',
      hint: `With fewer than ${most} places, I use the same ones again in order.`,
      choices,
      several: true,
      optional: true,
    },
    {
      kind: 'paragraph',
      id: 'at',
      label: 'And anywhere else',
      hint: 'One to a line: inches such as 4,9, an area, or door 4.',
      optional: true,
      maxLength: 400,
    },
  ];
  return {
    id: COUNTER_CONTROLS.templates.id(now(view)),
    title: `Place ${count(most, 'template')}`,
    fields: fields.slice(choices.length > 0 ? 0 : 1),
  };
}
