import markdownIt, { type StateInline } from 'markdown-it';
import type { Screen } from '../screen.ts';
import { element } from './dom.ts';
import { goTo } from './seat.ts';

type Names = Screen['names'];

const MESSAGE_LINK = /^https:\/\/discord\.com\/channels\/[^/]+\/\d+\/(\d+)$/;
const CHANNEL_LINK = /^https:\/\/discord\.com\/channels\/[^/]+\/(\d+)$/;
const SPANS = { year: 31_536_000, month: 2_592_000, day: 86_400, hour: 3600, minute: 60, second: 1 };

// Discord reads each line by itself, so the library is left only the inline marks.
const markdown = markdownIt({ html: false, linkify: true }).disable(['image', 'entity']);
const { rules } = markdown.renderer;
markdown.linkify.set({ fuzzyLink: false, fuzzyEmail: false });
markdown.inline.ruler.before('autolink', 'tag', readTag);
rules.tag = (tokens, at) => {
  const { content, info: href } = tokens[at] ?? {};
  return element(href ? 'a' : 'span', { className: 'tag', ...(href && { href }) }, content).outerHTML;
};
rules.strong_open = (tokens, at) => (tokens[at]?.markup === '__' ? '<u>' : '<strong>');
rules.strong_close = (tokens, at) => (tokens[at]?.markup === '__' ? '</u>' : '</strong>');

function timestamp(seconds: number, style: string | undefined): string {
  if (style !== 'R') return new Date(seconds * 1000).toLocaleString('en-GB');
  const away = seconds - Date.now() / 1000;
  const [unit, length] = Object.entries(SPANS).find(([, span]) => Math.abs(away) >= span) ?? ['second', 1];
  return new Intl.RelativeTimeFormat('en-GB').format(Math.round(away / length), unit as keyof typeof SPANS);
}

/** Reads `<@user>`, `<#channel>` and `<t:time>`. */
function readTag(state: StateInline, silent: boolean): boolean {
  const [tag, sign, id = '', style] = /^<(@|#|t:)!?(\d+)(?::(\w))?>/.exec(state.src.slice(state.pos)) ?? [];
  if (!tag) return false;
  const text = sign === 't:' ? timestamp(Number(id), style) : `${sign}${state.env[id] ?? 'unknown'}`;
  const address = sign === '#' ? `https://discord.com/channels/0/${id}` : '';
  if (!silent) Object.assign(state.push('tag', '', 0), { content: text, info: address });
  state.pos += tag.length;
  return true;
}

function aim(link: HTMLAnchorElement): void {
  const channelId = CHANNEL_LINK.exec(link.href)?.[1];
  if (channelId) {
    Object.assign(link, { href: `#channel-${channelId}`, onclick: () => goTo(channelId) });
    return;
  }
  const messageId = MESSAGE_LINK.exec(link.href)?.[1];
  if (messageId && link.textContent === link.href) link.textContent = 'Go to message';
  Object.assign(link, messageId ? { href: `#message-${messageId}` } : { target: '_blank', rel: 'noreferrer' });
}

function drawLine(line: string, names: Names): HTMLElement {
  const [opening = '', indent, mark = ''] = /^( *)(#{1,3}|-#|>|[-*]|\d+\.) +/.exec(line) ?? [];
  const rest = line.slice(opening.length);
  if (mark === '>') return element('blockquote', {}, drawLine(rest, names));
  const heading = ({ '#': 'h2', '##': 'h3', '###': 'h4' } as const)[mark];
  const drawn = element(heading ?? 'p', { innerHTML: markdown.renderInline(rest, { ...names }) });
  drawn.querySelectorAll('a').forEach(aim);
  if (mark === '-#') drawn.className = 'subtext';
  else if (mark && !heading) {
    drawn.className = indent ? 'item nested' : 'item';
    drawn.dataset.mark = mark.endsWith('.') ? mark : '•';
  }
  return drawn;
}

/** Draws Discord's dialect of Markdown. */
export function drawMarkdown(text: string, names: Names): HTMLElement {
  const blocks = text.split(/\n?(?<!\\)```(?:\w*\n)?(.*?)```\n?/s).flatMap((part, index) => {
    if (index % 2 === 1) return [element('pre', {}, part)];
    return part === '' ? [] : part.split('\n').map((line) => drawLine(line, names));
  });
  return element('div', { className: 'markdown' }, ...blocks);
}
