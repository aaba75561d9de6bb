import { expect, test } from 'vitest';
import { eventsWords } from '../../src/messages/campaign/events.ts';
import { reportMessage } from '../../src/messages/campaign/report.ts';
import { publicEvents } from '../../src/views/log.ts';
import { reportView } from '../../src/views/report.ts';
import { openRefereed } from '../support/refereed.ts';

function reportOf(reader) {
  const views = reader.sees();
  const chronicle = views.chronicle();
  const { blocks } = reportMessage(views.view, reportView(views.view, views.log(), chronicle), chronicle, null);
  const [story, json] = blocks.flatMap(({ file }) => file?.text ?? []);
  const text = blocks.flatMap((block) => (typeof block === 'string' ? block : (block.picture?.alt ?? []))).join('\n');
  return { text, story, json: JSON.parse(json) };
}

async function openCampaign() {
  const table = openRefereed();
  await table.ann.does({ type: 'startCampaign', ship: 'frigate', name: '', side: 'attacker', opponent: 'bob' });
  return { ...table, result: (winner) => table.ann.does({ type: 'reportResult', winner, anyway: true }) };
}

const LEADS_AND_WINNERS = ['attacker', 'defender'].flatMap((lead) =>
  ['attacker', 'defender', 'draw'].map((winner) => [lead, winner]),
);

test.each(LEADS_AND_WINNERS)(
  'with the %s ahead and Salvation to the %s, two who escaped got away',
  async (lead, winner) => {
    const { ann, result } = await openCampaign();
    while (ann.sees().view.mission.scenario.type !== 'salvation') await result(lead);
    await ann.does({ type: 'giveTally', tally: { counts: { escaped: 2, remaining: 3 }, facts: [] } });
    await result(winner);
    const { text, story } = reportOf(ann);
    for (const told of [text, story]) {
      expect(told).toContain('2 units got away');
      expect(told).not.toMatch(/not one boarder|no boarder|killers with it|boarders with it|cut off/i);
    }
  },
);

test('a campaign won from behind says so beside the Boarding Points', async () => {
  const { ann, result } = await openCampaign();
  while (ann.sees().view.mission.scenario.type !== 'salvation') await result('attacker');
  await result('defender');
  expect(reportOf(ann).story).toMatch(/Defender \*\*0\*\*\. The last mission decided the campaign/);
});

test('a lift that stands did not go up, whoever is said to have won', async () => {
  const { ann, bob } = openRefereed();
  const mission = { type: 'wrecking', goal: 'batteries', lead: null };
  await ann.does({ type: 'startMission', mission, side: 'attacker', opponent: bob.id });
  await ann.does({ type: 'giveTally', tally: { counts: {}, facts: ['defender-wipedOut'] } });
  await ann.does({ type: 'reportResult', winner: 'attacker' });
  expect(reportOf(ann).story).not.toMatch(/went up|fell silent/);
});

test('a mission that was abandoned before it began is not told as fought', async () => {
  const { ann } = await openCampaign();
  await ann.does({ type: 'abandon' });
  expect(reportOf(ann).story).not.toContain('Assault boats');
});

test('entered dice stay marked in the post, the story and the JSON', async () => {
  const { ann } = await openCampaign();
  await ann.does({ type: 'rollDamage', ordnance: null, dice: '1 1' });
  const { text, story, json } = reportOf(ann);
  expect(text).toContain('1 roll with entered dice');
  expect(story).toMatch(/Turn 1, step \d+: the damage roll by the Attacker; dice entered/);
  expect(json.missions[0].turns[0].damage.entered).toBe(true);
  expect(json.missions[0].marks).toMatchObject([{ turn: 1, event: 'damageRolled', enteredDice: true }]);
});

test('the log says which numbers of an attack were changed and that its dice were entered, but gives neither', () => {
  const roll = {
    toHit: { rolls: [{ face: 5, entered: true }] },
    damage: { kind: 'wounds' },
    unsaved: 0,
    harm: { slain: 0 },
    forcedTest: { kind: 'none' },
  };
  const made = { type: 'attackMade', side: 'attacker', manner: 'shoot', blip: 1, target: 2, remarks: [], roll };
  const words = eventsWords(publicEvents({ events: [{ ...made, changes: { strength: 9 } }] }, null));
  expect(words).toContain('(changed by hand: S) (dice entered)');
  expect(words).not.toMatch(/[59]/);
});
