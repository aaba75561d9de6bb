import { element } from './dom.js';

/** @typedef {Record<string, string>} Names The names of users and channels, by id. */

const MESSAGE_LINK = /^https:\/\/discord\.com\/channels\/[^/]+\/\d+\/(\d+)$/;
const SPANS = { year: 31_536_000, month: 2_592_000, day: 86_400, hour: 3600, minute: 60, second: 1 };

// Discord reads each line by itself, so the library is left only the inline marks.
const markdown = globalThis.markdownit({ html: false, linkify: true }).disable(['image', 'entity']);
markdown.linkify.set({ fuzzyLink: false, fuzzyEmail: false });
markdown.inline.ruler.before('autolink', 'tag', readTag);
markdown.renderer.rules.tag = (tokens, at) =>
  `<span class="tag">${markdown.utils.escapeHtml(tokens[at].content)}</span>`;
markdown.renderer.rules.strong_open = (tokens, at) => (tokens[at].markup === '__' ? '<u>' : '<strong>');
markdown.renderer.rules.strong_close = (tokens, at) => (tokens[at].markup === '__' ? '</u>' : '</strong>');

/**
 * @param {number} seconds
 * @param {string | undefined} style
 * @returns {string}
 */
function timestamp(seconds, style) {
  if (style !== 'R') return new Date(seconds * 1000).toLocaleString('en-GB');
  const away = seconds - Date.now() / 1000;
  const [unit, length] = Object.entries(SPANS).find(([, span]) => Math.abs(away) >= span) ?? ['second', 1];
  return new Intl.RelativeTimeFormat('en-GB').format(Math.round(away / length), unit);
}

/**
 * Reads `<@user>`, `<#channel>` and `<t:time>`.
 * @param {import('markdown-it').StateInline} state
 * @param {boolean} silent
 * @returns {boolean}
 */
function readTag(state, silent) {
  const [tag, sign, id, style] = /^<(@|#|t:)!?(\d+)(?::(\w))?>/.exec(state.src.slice(state.pos)) ?? [];
  if (!tag) return false;
  const text = sign === 't:' ? timestamp(Number(id), style) : `${sign}${state.env.names[id] ?? 'unknown'}`;
  if (!silent) state.push('tag', '', 0).content = text;
  state.pos += tag.length;
  return true;
}

/**
 * @param {HTMLAnchorElement} link
 * @returns {void}
 */
function aim(link) {
  const messageId = MESSAGE_LINK.exec(link.href)?.[1];
  if (!messageId) {
    Object.assign(link, { target: '_blank', rel: 'noreferrer' });
    return;
  }
  if (link.textContent === link.href) link.textContent = 'Go to message';
  link.href = `#message-${messageId}`;
}

/**
 * @param {string} line
 * @param {Names} names
 * @returns {HTMLElement}
 */
function drawLine(line, names) {
  const [opening = '', indent, mark = ''] = /^( *)(#{1,3}|-#|>|[-*]|\d+\.) +/.exec(line) ?? [];
  const rest = line.slice(opening.length);
  if (mark === '>') return element('blockquote', {}, drawLine(rest, names));
  const drawn = element(mark.startsWith('#') ? `h${mark.length + 1}` : 'p', {
    innerHTML: markdown.renderInline(rest, { names }),
  });
  drawn.querySelectorAll('a').forEach(aim);
  if (mark === '-#') drawn.className = 'subtext';
  else if (mark && !mark.startsWith('#')) {
    drawn.className = indent ? 'item nested' : 'item';
    drawn.dataset.mark = mark.endsWith('.') ? mark : '•';
  }
  return drawn;
}

/**
 * Draws Discord's dialect of Markdown.
 * @param {string} text
 * @param {Names} names
 * @returns {HTMLElement}
 */
export function drawMarkdown(text, names) {
  const parts = text.split(/\n?(?<!\\)```(?:\w*\n)?(.*?)```\n?/s);
  const blocks = parts.flatMap((part, index) => {
    if (index % 2 === 1) return element('pre', {}, part);
    return part === '' ? [] : part.split('\n').map((line) => drawLine(line, names));
  });
  return element('div', { className: 'markdown' }, ...blocks);
}
