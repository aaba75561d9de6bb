import { expect, test } from 'vitest';
import { button, display, panel, row } from '../practice/bare-client.ts';
import { audits } from '../support/watch.ts';
import { departures } from './openapi.ts';

const sent = (method: string, path: string, body?: unknown, query = {}) => ({ method, path, body, query });
const reply = (data: object, query = {}) => sent('POST', '/interactions/1/token/callback', { type: 4, data }, query);
const commands = (more: object) =>
  sent('PUT', '/applications/1/commands', [{ name: 'go', description: 'Go', ...more }]);
const hello = { content: 'Hello' };

test.each([
  sent('GET', '/gateway/bot'),
  reply(panel(display('Hello'), row(button('go'))), { with_response: 'true' }),
  sent('PATCH', '/webhooks/1/token/messages/@original', hello),
  sent('POST', '/webhooks/1/token', hello, { wait: 'true' }),
  sent('POST', '/users/@me/channels', { recipient_id: '1' }),
  commands({ default_member_permissions: '32' }),
])('$method $path conforms', (request) => {
  expect(departures(request)).toEqual([]);
});

test.each([
  ['an unknown path', sent('GET', '/gateway/bots'), /no such operation/],
  ['a wrong method', sent('PUT', '/channels/1/messages', hello), /no such operation/],
  ['an id that is no snowflake', sent('POST', '/channels/undefined/messages', hello), /channel_id/],
  ['an unknown query', reply(hello, { wait: 'true' }), /wait is not expected/],
  ['a query of the wrong type', reply(hello, { with_response: 'perhaps' }), /with_response/],
  ['a missing body', sent('POST', '/channels/1/messages'), /body/],
  ['a body on a GET', sent('GET', '/gateway/bot', hello), /body is not expected/],
  ['long content', reply({ content: 'x'.repeat(2001) }), /2000 characters/],
  ['long text', reply(panel(display('x'.repeat(4001)))), /4000 characters/],
  ['six buttons', reply(panel(row(...[...'abcdef'].map((id) => button(id))))), /5 items/],
  ['a long nonce', sent('POST', '/channels/1/messages', { ...hello, nonce: 'x'.repeat(26) }), /25 characters/],
  ['a long description', commands({ description: 'x'.repeat(101) }), /100 characters/],
])('%s does not', (_what, request, reason) => {
  expect(departures(request).join()).toMatch(reason);
});

test('every club in this run is audited', async () => {
  const bad = { ...sent('GET', '/gateway/bots'), route: null, uploads: new Map(), fault: null, error: null };
  await expect(Promise.all(audits.map((audit) => audit([bad])))).rejects.toThrow();
});
