import type { Answer, Call, Command, CompletionCall } from '../src/discord/command.ts';
import { inPlace, on, privately } from '../src/discord/command.ts';
import { panel } from '../src/messages/campaign/panel.ts';
import { CONTROLS } from '../src/messages/controls.ts';
import { gameHere, type Here } from '../src/messages/help/here.ts';
import { helpMessage, hereMessage, unknownTopic } from '../src/messages/help/page.ts';
import { otherMeaning, searchIn } from '../src/messages/help/search.ts';
import { ALREADY_PLAYING } from '../src/messages/help/start.ts';
import type { Topic } from '../src/messages/help/topic.ts';
import { TOPICS } from '../src/messages/help/topics.ts';
import { commandTopics } from '../src/messages/help/usage.ts';
import type { Choice, Message } from '../src/messages/message.ts';
import { prefaced } from '../src/messages/message.ts';
import { MENU_SIZE } from '../src/messages/pages.ts';
import type { Ship } from '../src/rules/campaign/ships.ts';
import { define, named } from './definition.ts';
import { peek } from './play.ts';

const definition = define(
  'help',
  'How to play, and what any command or rule does',
  [named('topic', 'A command or a rule')],
  'servers and DMs',
);

function asIfTyped(call: Call, command: string, subcommand: string, options: Record<string, string> = {}): Answer {
  return call.dispatch({ ...call, source: null, sent: { command, subcommand, options } });
}

function begin(call: Call, way: Ship | 'damage'): Answer {
  if (way !== 'damage') return asIfTyped(call, 'hitandrun', 'start', { ship: way });
  // The button names no turn, so in a game that is under way a stray tap would start one.
  const views = peek(call);
  return views ? privately(prefaced(ALREADY_PLAYING, panel(views.view))) : asIfTyped(call, 'damage', 'roll');
}

function lookAround(call: Call): Here {
  const boarding = peek(call)?.view;
  const found = call.referee.lookAtField(call.actor, { place: call.at.place });
  const field = found.ok ? found.value.view : null;
  return {
    userId: call.actor.userId,
    boarding: boarding && !boarding.finish ? boarding : null,
    field: field && (field.bodies.length > 0 || field.vessels.length > 0) ? field : null,
  };
}

/** Marks a suggestion whose bare name would open the other game's page in this channel. */
const EXACTLY = 'page:';

/** The help for each command is drawn from its definition, so the two cannot drift apart. */
export function help(others: readonly Command[]): Command {
  const topics = [...TOPICS, ...commandTopics([...others.map((command) => command.definition), definition])];
  const find = searchIn(topics);

  function page({ at, contact }: Call, name: string, other?: Topic): Message {
    const topic = topics.find((each) => each.name === name);
    return topic ? helpMessage(topic, { inDm: !at.place, contact, other }) : unknownTopic(name);
  }

  function answer(call: Call, typed: string): Message {
    if (typed.startsWith(EXACTLY)) return page(call, typed.slice(EXACTLY.length));
    const here = lookAround(call);
    const game = gameHere(here);
    if (game && typed.trim() === '') return hereMessage(here);
    const found = find(typed, game);
    return found[0] ? page(call, found[0].name, otherMeaning(typed, found)) : unknownTopic(typed);
  }

  function suggest(call: CompletionCall): Choice[] {
    const game = gameHere(lookAround(call));
    return find(call.typed, game)
      .slice(0, MENU_SIZE)
      .map(({ name, title }) => ({ value: find(name, game)[0]?.name === name ? name : EXACTLY + name, label: title }));
  }

  return {
    definition,
    run: (call) => privately(answer(call, call.options.text('topic') ?? '')),
    controls: [
      on(CONTROLS.help, (call) => inPlace(page(call, call.values[0] ?? ''))),
      on(CONTROLS.helpPage, (call, { topic }) => inPlace(page(call, topic))),
      on(CONTROLS.begin, (call, args) => begin(call, args.with)),
    ],
    complete: suggest,
  };
}
