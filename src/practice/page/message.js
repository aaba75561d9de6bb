import { element } from './dom.js';
import { drawMarkdown } from './markdown.js';
import { drawMenu } from './menu.js';

/**
 * @typedef {import('../stand-in/limits/components.ts').Component} Component
 * @typedef {{ name: string, path: string, size: number }} Attachment
 * @typedef {{ id: string, content: string, components: Component[], files: Attachment[], cause: string | null,
 *   private: boolean, loading: boolean, edited: boolean, pinged: boolean }} Message
 * @typedef {{ message: Message, names: import('./markdown.js').Names,
 *   use: (customId: string, values: string[]) => void }} Context
 */

const TYPE = { row: 1, button: 2, menu: 3, text: 10, gallery: 12, file: 13, container: 17 };
const BUTTON_STYLES = { 1: 'primary', 2: 'secondary', 3: 'success', 4: 'danger' };

/**
 * @param {Component} component
 * @param {Context} context
 * @returns {HTMLElement}
 */
function drawComponent(component, context) {
  const children = component.components?.map((child) => drawComponent(child, context)) ?? [];
  const attached = ({ url }) => context.message.files.find(({ name }) => url === `attachment://${name}`);
  const use = (values) => context.use(component.custom_id, values);
  switch (component.type) {
    case TYPE.container: {
      const container = element('div', { className: 'container' }, ...children);
      container.style.borderLeftColor = `#${component.accent_color?.toString(16).padStart(6, '0')}`;
      return container;
    }
    case TYPE.text:
      return drawMarkdown(component.content, context.names);
    case TYPE.row:
      return element('div', { className: 'row' }, ...children);
    case TYPE.button: {
      const { style, disabled, label } = component;
      return element('button', { className: BUTTON_STYLES[style], disabled, onclick: () => use([]) }, label);
    }
    case TYPE.menu:
      return drawMenu(component, use);
    case TYPE.gallery: {
      const picture = ({ media, description }) => element('img', { src: attached(media).path, alt: description ?? '' });
      return element('div', { className: 'gallery' }, ...component.items.map(picture));
    }
    case TYPE.file: {
      const { name, path, size } = attached(component.file);
      const weight = element('small', {}, `${Math.ceil(size / 1024)} KB`);
      return element('a', { className: 'file', href: path, download: name }, name, weight);
    }
    default:
      return element('p', { className: 'note' }, `The practice table cannot draw component ${component.type}.`);
  }
}

/**
 * @param {Context} context
 * @returns {HTMLElement}
 */
export function drawMessage(context) {
  const { message, names } = context;
  const notes = [message.private && 'Only you can see this', message.edited && '(edited)'].filter(Boolean);
  return element(
    'article',
    { id: `message-${message.id}`, className: message.pinged ? 'pinged' : '' },
    element('img', { src: '/icon.svg', alt: '', className: 'avatar' }),
    element('p', { className: 'note' }, element('b', {}, 'Voidwarden'), message.cause && ` · ${message.cause}`),
    message.loading && element('p', {}, 'Thinking…'),
    message.content && drawMarkdown(message.content, names),
    ...message.components.map((component) => drawComponent(component, context)),
    notes.length > 0 && element('p', { className: 'note' }, notes.join(' ')),
  );
}
