import { z } from 'zod';
import type { Screen } from './screen.ts';
import { screenOf } from './screen.ts';
import type { Discord } from './stand-in/discord.ts';
import type { RequestBody } from './stand-in/http.ts';
import type { Interaction } from './stand-in/interactions.ts';
import type { Modal } from './stand-in/limits/callback.ts';
import { checked } from './stand-in/limits/check.ts';
import { controlsOf } from './stand-in/limits/components.ts';
import type { User } from './stand-in/places.ts';
import { readDms } from './unread.ts';
import { blockUnless } from './user/blocked.ts';
import { runCommand } from './user/commands.ts';
import { formOf, submitForm, useControl } from './user/controls.ts';
import type { Presence } from './user/presence.ts';
import type { Suggestions } from './user/suggest.ts';
import { suggest } from './user/suggest.ts';

/** `place` is `channel`, `dms`, or the id of another channel or a thread. */
const who = z.object({ person: z.string(), place: z.string() });
const values = z.array(z.string());
const moveBody = z.discriminatedUnion('move', [
  z.object({ move: z.literal('look') }),
  z.object({ move: z.literal('set'), organiser: z.boolean(), dmsOpen: z.boolean() }),
  z.object({ move: z.literal(['suggest', 'run']), line: z.string() }),
  z.object({ move: z.literal('use'), messageId: z.string(), customId: z.string(), values }),
  z.object({ move: z.literal('submit'), answers: z.record(z.string(), values) }),
]);

export type PracticeMove = z.infer<typeof moveBody>;
export type PracticeAnswer = Partial<Suggestions & { problem: string; form: Modal | null; screen: Screen }>;

const formOpeners = new WeakMap<User, Interaction>();

function presence(discord: Discord, { person, place }: z.infer<typeof who>): Presence {
  const { users, channels } = discord.world;
  const user = [...users.values()].find(({ name }) => name === person);
  const table = [...channels.values()].find(({ server }) => server);
  blockUnless(user && table, `Nobody here is called “${person}”.`);
  if (place === 'dms') return { discord, user, channel: discord.world.dm(user) };
  // Threads go when the table closes, and a tab that was left in one comes back to the first channel.
  const named = channels.get(place);
  return { discord, user, channel: named?.server ? named : table };
}

async function outcome({ discord, user }: Presence, interaction: Interaction): Promise<PracticeAnswer> {
  blockUnless(await discord.interactions.answered(interaction), 'The bot did not respond. Its log may say why.');
  const form = formOf(interaction);
  if (form) formOpeners.set(user, interaction);
  return { form };
}

/** Does what the page asks, as one of the people. Files come keyed by the option or field that takes them. */
export async function makeMove(discord: Discord, { body, uploads }: RequestBody): Promise<PracticeAnswer> {
  const move = checked(moveBody, body);
  const at = presence(discord, checked(who, body));
  switch (move.move) {
    case 'look':
      if (!at.channel.server) readDms(at);
      return { screen: screenOf(at) };
    case 'set':
      at.user.organiser = move.organiser;
      at.user.dmsOpen = move.dmsOpen;
      return {};
    case 'suggest':
      return suggest(at, move.line);
    case 'run':
      return outcome(at, runCommand(at, move.line, Object.fromEntries(uploads)));
    case 'use': {
      const controls = controlsOf(discord.messages.find(move.messageId)?.components ?? []);
      const control = controls.find(({ custom_id }) => custom_id === move.customId);
      blockUnless(control, 'That message has changed.');
      return outcome(at, useControl(at, move.messageId, control, move.values));
    }
    case 'submit': {
      const opener = formOpeners.get(at.user);
      blockUnless(opener, 'No form is open.');
      const files = Object.fromEntries([...uploads].map(([id, file]) => [id, [file]]));
      return outcome(at, submitForm(at, opener, { ...move.answers, ...files }));
    }
  }
}
