import { find } from './dom.js';

/**
 * Makes a move as the person picked at the top, in the place picked there.
 * @param {{ move: string }} move One of those in moves.ts.
 * @param {Record<string, File>} files By the option or field that takes each.
 * @returns {Promise<{ problem?: string }>}
 */
export async function send(move, files = {}) {
  const { person, place } = find('#seat').elements;
  const body = new FormData();
  body.set('payload_json', JSON.stringify({ ...move, person: person.value, place: place.value }));
  for (const [key, file] of Object.entries(files)) body.set(`files[${key}]`, file);
  try {
    const response = await fetch('/move', { method: 'POST', body });
    return response.ok ? await response.json() : { problem: await response.text() };
  } catch {
    return { problem: 'The practice table is not running. Start it again to carry on.' };
  }
}
