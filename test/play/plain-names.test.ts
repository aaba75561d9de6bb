import MarkdownIt from 'markdown-it';
import { describe, expect, test } from 'vitest';
import { openClub } from '../support/club.ts';

const markdown = new MarkdownIt({ html: true, linkify: true });

/** The runs of text that a reader sees. Any formatting, link or tag inside a name would split its run. */
function runsOf(text) {
  const tokens = markdown.parse(text, {}).flatMap(({ children }) => children ?? []);
  return tokens.filter(({ type }) => type === 'text').map(({ content }) => content);
}

describe.each([
  '@everyone **[x](http://a.b)',
  '<@&1> @here <#2> <t:3> :skull:',
  '`a` ||b|| ~~c~~ __d__ \\',
  '# <b>&amp;</b> https://a.bc/d',
  "'); DROP TABLE names; --",
])('%s', (name) => {
  function expectPlain(message, times = 1) {
    expect(
      runsOf(message.text).filter((run) => run.includes(shown)),
      message.text,
    ).toHaveLength(times);
    expect(message.text).not.toMatch(/(?<!\\)(@everyone|@here|<@&|<#2>|<t:3>|:skull:|\|\|)/);
    expect(message.pings).toEqual([]);
  }

  function expectPlainInFiles({ files: [story, json] }, read) {
    expect(runsOf(story.text).filter((run) => run.includes(name))).toHaveLength(1);
    expect(read(JSON.parse(json.text))).toBe(name);
  }

  // Unlike a Markdown file's reader, Discord shows an entity as it was typed.
  const shown = name.replace('&amp;', '&');

  test('stays plain text as a ship’s name', async () => {
    const { attacker } = await openClub();
    const opening = await attacker.run('/hitandrun start frigate', { name });
    expectPlain(opening);
    expect(opening.pictures[0].alt).toContain(name);
    for (const command of ['status', 'log', 'overview', 'end'])
      expectPlain(await attacker.run(`/hitandrun ${command}`));
    expectPlain(await attacker.press(/Abandon/));
    const report = await attacker.run('/hitandrun report');
    expectPlain(report);
    expectPlainInFiles(report, (json) => json.name);
  });

  test('stays plain text as a vented area', async () => {
    const { attacker } = await openClub();
    await attacker.run('/damage roll dice:5 6 2 1');
    await attacker.press(/vented area/);
    expectPlain(await attacker.submit({ area: name }), 2);
    expectPlain(await attacker.run('/hitandrun status'), 2);
    expectPlain(await attacker.run('/mission conditions'));
    expectPlain(await attacker.run('/hitandrun log'));
    expectPlainInFiles(await attacker.run('/hitandrun report'), (json) => json.missions[0].turns[0].vented[0]);
    expectPlain(await attacker.run('/hitandrun undo'));
  });

  test('stays plain text when a refusal quotes it', async () => {
    const { attacker } = await openClub();
    expectPlain(await attacker.run('/help', { topic: `page:${name}` }));
  });
});
