import { ask, on } from '../../src/discord/command.ts';
import { COUNTER_CONTROLS } from '../../src/messages/counters/controls.ts';
import { templatesForm } from '../../src/messages/counters/templates.ts';
import { sum } from '../../src/rules/dice.ts';
import { readPoints } from '../../src/rules/mission/places.ts';
import { look, misread, play, refused } from '../play.ts';
import { noteInTurn } from '../turn-post.ts';

export const TEMPLATE_CONTROLS = [
  on(COUNTER_CONTROLS.askTemplates, (call) =>
    play(call, { type: 'sitIn' }, ({ views }) => {
      const effect = views.view.mission.damage?.effect;
      if (effect?.result !== 'wildfire' || effect.scatters) return refused(call, { reason: 'outdated' }, views);
      return ask(templatesForm(views.view, sum(effect.templates), effect.rollOff.winner));
    }),
  ),
  on(COUNTER_CONTROLS.templates, (call) =>
    look(call, (views) => {
      const typed = [...(call.fields.on ?? []), ...(call.fields.at?.[0] ?? '').split(/\n|;\s*(?=\S+,|\p{L})/u)];
      const spots = readPoints(
        views.view,
        views.side ?? 'attacker',
        typed.filter((line) => line.trim() !== ''),
      );
      if (!spots.ok) return misread(call, spots.refusal, views);
      return play(call, { type: 'placeTemplates', spots: spots.value }, (played) => noteInTurn(call, played));
    }),
  ),
];
