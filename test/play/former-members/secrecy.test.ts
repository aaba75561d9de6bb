// The secrecy property for someone who has held a side's key. The two games differ only in what is done in private once
// they have gone, and they then try every command, every control that they were ever shown, and the map.
import { ApplicationCommandOptionType as Option } from 'discord.js';
import { expect, test } from 'vitest';
import { COMMANDS } from '../../../commands/index.ts';
import { Blocked } from '../../../src/practice/user/blocked.ts';
import { abandon, allSeenBy, blipOf, CREW, lockArmy, openCampaign } from '../../support/blips.ts';
import { layPlan, tabOf } from '../../support/map.ts';
import { Tab } from '../../support/map-tab.ts';
import { THOROUGH } from '../../support/thorough.ts';
import { eavesdrop, levelled, unraced } from '../../support/twin-games.ts';

const ARMY = 'Praetor (IC); Chaplain (IC); Breacher Squad; Tactical Squad';
const NO_BOARDING_GAME = ['gravity', 'vessel', 'help'];

/** Each takes the spectator off the Attacker's team. */
const PARTINGS = {
  left: ({ spectator }) => spectator.run('/hitandrun leave'),
  async 'was removed'({ attacker }) {
    await attacker.press(/^Remove/, await attacker.press('My team'));
  },
  async 'was reseated'({ attacker, organiser }) {
    await attacker.run('/hitandrun leave');
    await organiser.run('/hitandrun seat attacker', { player: attacker });
  },
  async 'was forgotten'({ spectator }) {
    await spectator.press('Forget me', await spectator.run('/hitandrun forget'));
  },
};

/** Every boarding command, with a plausible value for each option that it requires. */
function everyCommand(club) {
  const sample = ({ type, choices, min_value: least }) =>
    choices?.[0].value ??
    { [Option.Integer]: least ?? 1, [Option.User]: club.defender, [Option.Boolean]: true }[type] ??
    '1';
  return COMMANDS.map(({ definition }) => definition)
    .filter(({ name }) => !NO_BOARDING_GAME.includes(name))
    .flatMap(({ name, options = [] }) =>
      options[0]?.type === Option.Subcommand
        ? options.map((each) => ({ line: `/${name} ${each.name}`, options: each.options ?? [] }))
        : [{ line: `/${name}`, options }],
    )
    .map(({ line, options }) => ({
      line,
      given: Object.fromEntries(options.filter(({ required }) => required).map((each) => [each.name, sample(each)])),
      completed: options.filter(({ autocomplete }) => autocomplete).map(({ name }) => name),
    }));
}

/** Discord's app offers few commands in a DM, and no button that is a link or greyed out. */
const ifOffered = (attempt) => attempt.catch((error) => (error instanceof Blocked ? null : Promise.reject(error)));

async function useControls(person, messages) {
  for (const message of messages) {
    for (const { custom_id: id, label, options, placeholder } of message.controls) {
      if (id)
        await ifOffered(options ? person.pick(placeholder, options[0].value, message) : person.press(label, message));
    }
  }
}

async function playOut(parting: string, twin: number) {
  const club = await openCampaign({ map: true });
  const { attacker, defender, spectator: former } = club;
  const began = club.now();
  await layPlan(club);
  await lockArmy(attacker, ARMY, { Praetor: 'Breacher', Chaplain: 'Breacher' });
  await lockArmy(defender, CREW);
  await attacker.press('Accept', await former.run('/hitandrun join side:attacker'));
  const blip = blipOf(former, 'Tactical');
  const card = await former.run(`/blip card ${blip}`);
  const kept = [card, await former.run('/blip list'), await former.run('/blip verify')];
  const keptDms = former.dms();
  const form = await former.pick('Correct a model…', '0', card);
  const tab = await tabOf(former);
  await PARTINGS[parting](club);

  club.wait(60_000);
  const transcript = eavesdrop(club, [former]);
  await attacker.run('/blip leave', { character: ['Praetor', 'Chaplain'][twin] });
  await attacker.pick('Correct a model…', '0', await attacker.run(`/blip card ${blip}`));
  await attacker.submit({ count: 7 + twin, stats: `WS4 T${4 + twin} W1 Sv3+` });
  const step = async (name, work) => {
    transcript.push(`Step: ${name}`);
    await work();
  };
  await step('old form', () => former.submit({ count: 3, stats: 'WS4 T4 W1 Sv3+' }, form));
  await step('old controls', () => useControls(former, kept));
  await step('old DMs', () => useControls(former.inDm(), keptDms));
  for (const { line, given, completed } of everyCommand(club)) {
    for (const at of [former, former.inDm()]) {
      await step(line, () => ifOffered(at.run(line, given)));
      for (const option of completed) await ifOffered(at.complete(line, { [option]: '' }));
    }
  }
  const tabs = [tab, await Tab.open(tab.link, tab.pass), await tabOf(former)];
  await tabs[2].ask({ type: 'cards', side: 'attacker', blip });
  await step('ending', () => abandon(defender));
  await step('notes', async () => useControls(former, [await former.run('/blip verify')]));
  await step('report', () => former.run('/hitandrun report'));
  await club.idle();
  const streams = [];
  for (const each of tabs) streams.push((await each.caughtUp()).stream);
  const unlinked = transcript.map((line) => line.replace(/http:[^"]+\/map\/#[\w-]+/g, 'LINK'));
  const shown = { transcript: unraced(levelled(unlinked, began)), streams };
  const ownNotes = (await attacker.run('/blip verify')).files.at(-1).text;
  const all = allSeenBy(former);
  await club.stop();
  return { shown, ownNotes, all };
}

test.each(THOROUGH ? Object.keys(PARTINGS) : ['was removed'])(
  'a team-mate who %s cannot tell what the side has done since, in Discord or on the map',
  async (parting) => {
    const one = await playOut(parting, 0);
    const other = await playOut(parting, 1);
    expect(other.shown).toEqual(one.shown);
    expect([one.ownNotes, other.ownNotes]).toEqual([
      expect.stringMatching(/Praetor left blip.*T4/s),
      expect.stringMatching(/Chaplain left blip.*T5/s),
    ]);
    expect(one.all).not.toMatch(/asks to publish|Attacker’s sealed notes/);
    expect(one.shown.streams[1]).toEqual([]);
  },
);
