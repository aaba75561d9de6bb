import { textsOf } from './limits/components.ts';
import type { AllowedMentions, Contents } from './limits/message.ts';

/** Whom a message pings: user ids, `&` and a role id, `everyone` or `here`. */
export function pingsOf({ content, components }: Contents, allowed: AllowedMentions): string[] {
  const { parse = [], users = [], roles = [] } = allowed;
  const text = [content, ...textsOf(components)].join('\n');
  const found = (pattern: RegExp): string[] => text.match(pattern) ?? [];
  return [
    ...found(/(?<=<@!?)\d+(?=>)/g).filter((id) => parse.includes('users') || users.includes(id)),
    ...found(/(?<=<@)&\d+(?=>)/g).filter((id) => parse.includes('roles') || roles.includes(id.slice(1))),
    ...found(/(?<=@)(everyone|here)/g).filter(() => parse.includes('everyone')),
  ];
}
