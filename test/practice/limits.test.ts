import { expect, test } from 'vitest';
import { button, display, EPHEMERAL, field, input, openBareClient, panel, row, select, V2 } from './bare-client.ts';

const x = (length: number) => 'x'.repeat(length);
const many = <T>(count: number, make: (id: string) => T) => Array.from({ length: count }, (_, n) => make(`n${n}`));
const embeds = (...all: object[]) => ({ embeds: all });
const form = (components: object[], title = 'Form') => ({ type: 9, data: { custom_id: 'form', title, components } });
const option = (name: string, more = {}) => ({ type: 3, name, description: 'd', ...more });
const command = (options: object[], more = {}) => [{ name: 'go', description: 'd', options, ...more }];
const choices = (count: number, length = 1) => many(count, (id) => ({ name: id.padEnd(length, 'x'), value: id }));

/** Each row: the rule, the most that passes, a step past it, and what the refusal must name. */
type Row = [string, object, object, RegExp];
const at = (rule: string, limit: number, make: (size: number) => object, reason: RegExp): Row => {
  return [`${rule}: ${limit}`, make(limit), make(limit + 1), reason];
};
const hello = { content: 'Hello' };

const MESSAGES: Row[] = [
  at('content', 2000, (n) => ({ content: x(n) }), /content/),
  at('nonce', 25, (n) => ({ ...hello, nonce: x(n) }), /nonce/),
  at('embeds', 10, (n) => embeds(...many(n, (title) => ({ title }))), /embeds/),
  at('embed description', 4096, (n) => embeds({ description: x(n) }), /description/),
  at('embed fields', 25, (n) => embeds({ fields: many(n, (name) => ({ name, value: 'v' })) }), /fields/),
  at('embed field value', 1024, (n) => embeds({ fields: [{ name: 'n', value: x(n) }] }), /value/),
  at('embed total', 6000, (n) => embeds({ description: x(3000) }, { description: x(n - 3000) }), /6000/),
  at('rows', 5, (n) => ({ components: many(n, (id) => row(button(id))) }), /5 rows/),
  at('nested components', 40, (n) => panel(...many(n - 1, display)), /41 components/),
  at('text in all', 4000, (n) => panel(display(x(2000)), display(x(n - 2000))), /4001 characters/),
  at('buttons in a row', 5, (n) => panel(row(...many(n, button))), /components/),
  at('custom id', 100, (n) => panel(row(button(x(n), 'Go'))), /custom_id/),
  at('button label', 80, (n) => panel(row(button('go', x(n)))), /label/),
  at('menu options', 25, (n) => panel(row(select(many(n, String)))), /options/),
  at('menu option', 100, (n) => panel(row(select([x(n)]))), /value/),
  at('placeholder', 150, (n) => panel(row(select(['a'], { placeholder: x(n) }))), /placeholder/),
  at('max_values of two options', 2, (n) => panel(row(select(['a', 'b'], { max_values: n }))), /max_values/),
  ['an empty message', hello, {}, /empty message/],
  ['an empty menu', hello, panel(row(select([]))), /options/],
  ['V2 with content', panel(display('a')), { ...panel(display('a')), ...hello }, /with content/],
  ['V2 without its flag', { flags: V2, components: [display('a')] }, { components: [display('a')] }, /flag/],
  ['a menu beside a button', hello, panel(row(select(['a']), button('go'))), /alone/],
  ['a repeated custom id', hello, panel(row(button('go')), row(button('go'))), /repeated/],
  ['a button with no id', hello, panel(row({ type: 2, style: 1, label: 'Go' })), /custom_id/],
  ['repeated values', hello, panel(row(select(['a', 'a']))), /unique/],
  ['a dangling attachment', hello, panel({ type: 13, file: { url: 'attachment://a.txt' } }), /a\.txt/],
  ['parse with users', hello, { ...hello, allowed_mentions: { parse: ['users'], users: ['1'] } }, /parse/],
  ['an unknown key', hello, { ...hello, ephemeral: true }, /ephemeral/],
  ['an ephemeral send', hello, { ...hello, flags: EPHEMERAL }, /ephemeral/],
];

const oneField = [field('Name', input('name'))];
const group = (type: number, values: string[], more = {}) => form([field('Kind', select(values, { type, ...more }))]);
const upload = (more: object) => form([field('File', { type: 19, custom_id: 'file', min_values: 0, ...more })]);

const CALLBACKS: Row[] = [
  at('form title', 45, (n) => form(oneField, x(n)), /title/),
  at('form label', 45, (n) => form([field(x(n), input('name'))]), /label/),
  at('radio group', 10, (n) => form([field('Kind', select(many(n, String), { type: 21 }))]), /options/),
  at('checkbox group', 10, (n) => form([field('Kind', select(many(n, String), { type: 22 }))]), /options/),
  ['a lone radio button', group(21, ['a', 'b']), group(21, ['a']), /options/],
  ['a repeated value', group(22, ['a', 'b']), group(22, ['a', 'a']), /unique/],
  [
    'optional ticks',
    group(22, ['a'], { min_values: 0, required: false }),
    group(22, ['a'], { min_values: 0 }),
    /required/,
  ],
  at('form fields', 5, (n) => form(many(n, (id) => field(id, input(id)))), /components/),
  at('text input', 4000, (n) => form([field('List', input('list', { value: x(n) }))]), /value/),
  ['a required upload of no files', upload({ required: false }), upload({}), /min_values/],
  ['a disabled field', form(oneField), form([field('Kind', select(['a'], { disabled: true }))]), /disabled/],
  ['flags on a defer', { type: 5, data: { flags: EPHEMERAL } }, { type: 5, data: { flags: V2 } }, /Ephemeral/],
];

const COMPLETIONS: Row[] = [
  at('choices', 25, (n) => choices(n), /choices/),
  at('choice name', 100, (n) => choices(1, n), /name/),
  at('choice value', 100, (n) => [{ name: 'n', value: x(n) }], /value/),
];

const [needed, optional] = [option('a', { required: true }), option('b')];
const wordy = (count: number) => command(many(count, (name) => option(name, { choices: choices(25, 100) })));

const COMMANDS: Row[] = [
  at('description', 100, (n) => command([], { description: x(n) }), /description/),
  at('options', 25, (n) => command(many(n, option)), /options/),
  at('name', 32, (n) => command([], { name: x(n) }), /name/),
  ['a capital letter', command([]), command([], { name: 'Go' }), /lower-case/],
  ['a required option last', command([needed, optional]), command([optional, needed]), /required/],
  ['repeated options', command([needed]), command([needed, needed]), /unique/],
  ['8000 characters', wordy(3), wordy(4), /8000/],
  ['choices with autocomplete', wordy(1), command([option('a', { choices: choices(1), autocomplete: true })]), /auto/],
  ['nested subcommands', wordy(1), command([option('a', { type: 1, options: [option('b', { type: 1 })] })]), /nest/],
];

async function expectLimit(attempt: (body: object) => Promise<unknown>, good: object, bad: object, reason: RegExp) {
  await attempt(good);
  await expect(attempt(bad)).rejects.toMatchObject({ status: 400, message: expect.stringMatching(reason) });
}

test.each(MESSAGES)('message, %s', async (_rule, ...bodies) => {
  await expectLimit((await openBareClient()).send, ...bodies);
});

test.each(CALLBACKS)('callback, %s', async (_rule, ...bodies) => {
  const { ann, answer, client } = await openBareClient();
  const attempt = (body: object) => {
    answer(({ id, token }) => client.rest.post(`/interactions/${id}/${token}/callback`, { body }));
    return ann.run('/go');
  };
  await expectLimit(attempt, ...bodies);
});

test.each(COMPLETIONS)('autocomplete, %s', async (_rule, ...bodies) => {
  const { ann, answer } = await openBareClient();
  const attempt = (offered: object) => {
    answer((interaction) => interaction.respond(offered));
    return ann.complete('/fleet join hero:');
  };
  await expectLimit(attempt, ...bodies);
});

test.each(COMMANDS)('command, %s', async (_rule, ...bodies) => {
  const { client } = await openBareClient();
  await expectLimit((body) => client.rest.put(`/applications/${client.application?.id}/commands`, { body }), ...bodies);
});

test('a file may be 10 MiB and no more', async () => {
  const { send, channel } = await openBareClient();
  const sendBytes = (size: number) => send({}, channel, [{ name: 'big.bin', data: Buffer.alloc(size) }]);
  await sendBytes(10 * 1024 * 1024);
  await expect(sendBytes(10 * 1024 * 1024 + 1)).rejects.toMatchObject({ code: 40005 });
});
