import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { allSeenBy, keyOf, lastPost, openCampaign, upTo, whispered } from '../support/blips.ts';

const folder = new URL('../../../shared/rosters/', import.meta.url);
const expected = JSON.parse(readFileSync(new URL('expected.json', folder), 'utf8'));

test.each(Object.keys(expected))('%s goes from upload to key', async (name) => {
  const { units } = expected[name];
  const club = await openCampaign();
  const { attacker } = club;
  let draft = await attacker.run('/blip muster', { file: { name, bytes: readFileSync(new URL(name, folder)) } });
  if (units.length === 0) return expect(draft).toMatchObject(whispered(/no units/));

  const attachments = units.filter(({ nesting }) => nesting === 'must-attach');
  for (const _ of attachments) draft = await attacker.pick(/^Put /, /./, draft);
  await attacker.press('Lock and deal', draft);

  const blips = units.length - attachments.length - units.filter(({ nesting }) => nesting === 'retinue').length;
  const key = keyOf(attacker);
  expect([...key.keys()]).toEqual(upTo(blips));
  expect(lastPost(club).text).toContain(`${blips} blip`);
  for (const unit of units) {
    expect([...key.values()].join('\n')).toContain(unit.name);
    expect(allSeenBy(club.defender)).not.toContain(unit.name);
  }
});
