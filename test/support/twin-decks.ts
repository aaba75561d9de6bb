import { blipOf, CREW, lockArmy, openCampaign, upTo } from './blips.ts';
import { luckOf } from './luck.ts';
import { storedMoves } from './record.ts';
import { eavesdrop, levelled, unraced } from './twin-games.ts';

const UNITS = upTo(8).map((index) => `Unit${index}x`);

/** One random order of play on a plan. Nothing in it depends on what the Attacker's blips hold, but `secret`. */
function randomSteps(club, luck, secret: number) {
  const { attacker, defender, spectator } = club;
  const anyone = () => luck.oneOf([attacker, defender]);
  const place = () =>
    luck.oneOf([`door ${1 + luck.below(12)}`, `${luck.below(36)},${luck.below(36)}`, `enemy ${1 + luck.below(3)}`]);
  async function answered(person, line, options = {}) {
    await person.run(line, options);
    const accepts = luck.percent(60);
    const question = spectator.sees().findLast(({ buttons }) => buttons.includes('Accept'));
    if (question)
      await (question.pings.includes(attacker.id) ? attacker : defender).press(
        accepts ? 'Accept' : 'Decline',
        question,
      );
  }
  const move = (person) => () => answered(person, '/blip move', { number: 1 + luck.below(3), to: place() });
  return [
    ...[attacker, attacker, defender, defender].map(move),
    () => answered(anyone(), `/deck door ${1 + luck.below(12)} open`),
    () => anyone().run('/mission done'),
    () => answered(anyone(), '/hitandrun undo'),
    () => anyone().run('/damage roll', { dice: luck.oneOf(['2 3', '1 1']) }),
    () => defender.run('/blip move', { number: 1, to: place(), preview: true }),
    () =>
      luck
        .oneOf([defender, spectator])
        .run(luck.oneOf(['/blip map', '/hitandrun status', '/mission score', '/hitandrun log'])),
    async function hits() {
      await answered(attacker, '/damage roll dice:4 4');
      const own = await attacker.run('/blip list');
      if (!own.buttons.includes('Roll hits')) return;
      const { form } = await attacker.press('Roll hits', own);
      const blip = form.fields[0].choices[0]?.value;
      if (blip)
        await attacker.submit({ blip, count: 1 + 9 * secret, target: secret ? 'Armour Value 12' : 'Toughness 4' });
    },
  ];
}

/** Those in `swapped` are other units, each with a character in it. */
async function playOut(seed: number, swapped: readonly string[], steps: number) {
  const club = await openCampaign({ seed });
  const [{ attacker, defender, spectator }, luck] = [club, luckOf(seed)];
  const transcript = eavesdrop(club, [defender, spectator]);
  const names = UNITS.map((name) => (swapped.includes(name) ? `Other ${name} of another length` : name));
  const guests = swapped.map((name) => [`Guest of ${name.slice(4)}`, name]);
  await lockArmy(
    attacker,
    [...names, ...guests.map(([guest]) => `${guest} (IC)`)].join('; '),
    Object.fromEntries(guests),
  );
  await lockArmy(defender, CREW);
  await attacker.run('/deck generate size:36x36', { seed });
  for (const person of [attacker, defender]) await person.press('Deploy on the plan');
  await attacker.press('Start Turn 1');
  for (const step of upTo(steps)) {
    club.wait(120_000);
    transcript.push(`Step: ${step}`);
    // Hits rolled in private use up more dice in one game than in the other.
    club.loadDice(...upTo(99).map(() => 1 + luck.below(6)));
    await luck.oneOf(randomSteps(club, luck, Number(swapped.length > 0)))();
  }
  const events = storedMoves(club).flatMap((move) => move.events);
  const seen = events.flatMap(({ type, side, blips }) =>
    type === 'blipsRevealed' && side === 'attacker' ? blips : [],
  );
  const unseen = UNITS.filter((name) => !seen.includes(blipOf(attacker, name)));
  return { transcript: unraced(levelled(transcript, 0)), unseen, happened: events.map(({ type }) => type) };
}

/** The same play twice, with all that stayed hidden the first time swapped for something else. */
export async function twinDecks(seed: number, steps: number) {
  const first = await playOut(seed, [], steps);
  return [first, await playOut(seed, first.unseen, steps)];
}
