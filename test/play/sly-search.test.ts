import { expect, test } from 'vitest';
import { Blocked } from '../../src/practice/user/blocked.ts';
import { allSeenBy, BOARDERS, CREW, lockArmy, upTo } from '../support/blips.ts';
import { openClub } from '../support/club.ts';
import { luckOf } from '../support/luck.ts';
import { storedMoves } from '../support/record.ts';

const SECRET = /Praetor|Chaplain|Breacher|Contemptor/;
const RUNS = Number(process.env.SLY_RUNS ?? 3);
const MOVES = 90;

const confirmed = (line, label) => async (person) => person.press(label, await person.run(line));

/** What either of two plotters may do. Nothing here starts another game, in which there would be nothing to steal. */
function plots(club, luck, plotters) {
  const side = () => luck.oneOf(['attacker', 'defender']);
  const run = (line) => (person) => person.run(line);
  const pressing = (wanted, last) => (person) => {
    const screens = person.sees().filter(({ buttons }) => buttons.some((label) => wanted.test(label)));
    return person.press(wanted, luck.oneOf(screens.slice(-last)));
  };
  const whileOn = (plot) => async (person) => isOver(club) || plot(person);
  return [
    [6, run('/hitandrun undo')],
    [8, pressing(/^(Accept|Confirm)$/, 1)],
    [2, pressing(/^(Accept|Confirm|Join as|My blips|Lock)/, 50)],
    [3, run('/hitandrun leave')],
    [6, (person) => person.run('/hitandrun join', { side: side() })],
    [4, (person) => person.run('/hitandrun seat', { side: side(), player: luck.oneOf(plotters) })],
    [1, whileOn(confirmed('/hitandrun forget', 'Forget me'))],
    [1, confirmed('/hitandrun end', /^Abandon/)],
    [1, run('/hitandrun result draw')],
    [2, whileOn(run('/damage roll'))],
    [1, whileOn(run('/hitandrun rulings memory:bot'))],
    [1, whileOn((person) => lockArmy(person, CREW))],
    [1, whileOn(async (person) => person.submit({ earlier: /./ }, await person.run('/blip muster')))],
    [2, run('/blip verify')],
    [2, run('/blip list')],
    [1, run('/blip reveal 1-3')],
    [1, run('/blip board')],
    [1, (person) => person.inDm().run('/blip lookup 1', { side: side() })],
  ];
}

function standingMoves(club) {
  const moves = storedMoves(club);
  const undone = moves.flatMap(({ events }) => events).flatMap(({ type, step }) => (type === 'undone' ? step : []));
  return moves.map((move) => ({ ...move, undone: undone.includes(move.step) }));
}

const isOver = (club) =>
  standingMoves(club).some(({ undone, events }) => !undone && events.some(({ type }) => type === 'gameFinished'));

/** The Attacker is honest: they lock and roll, and never accept anything. */
async function scheme(seed, { organiser, honestLeaves }) {
  const club = await openClub({ seed });
  const [luck, honest] = [luckOf(seed), club.attacker];
  const plotters = [organiser ? club.organiser : club.defender, club.spectator];
  await honest.run('/hitandrun start battleship side:attacker', { opponent: plotters[0] });
  await lockArmy(honest, BOARDERS, { Praetor: 'Breacher' });
  await plotters[0].run('/damage roll');
  const choices = plots(club, luck, plotters);
  for (const _ of upTo(MOVES)) {
    const [, plot] = luck.weighted(choices, ([weight]) => weight);
    club.wait(61_000);
    // A game that stays over has little left to try.
    if (isOver(club) && luck.percent(30)) for (const person of plotters) await person.run('/hitandrun undo');
    await plot(luck.oneOf([plotters[0], ...plotters])).catch((error) => {
      if (!(error instanceof Blocked)) throw error;
    });
    if (luck.percent(10)) await honest.run('/blip lock');
    if (honestLeaves && luck.percent(15))
      await honest.run(luck.oneOf(['/hitandrun leave', '/hitandrun join attacker']));
  }
  return { club, plotters };
}

const seeds = upTo(RUNS).flatMap((seed) => [
  [seed, 'player'],
  [seed, 'playing organiser'],
]);

test.each(seeds)('seed %i: a %s and a friend never see the key, even of a seat left empty', async (seed, who) => {
  const { club, plotters } = await scheme(seed, { organiser: who !== 'player', honestLeaves: true });
  expect(plotters.map(allSeenBy).join().match(SECRET)).toBeNull();
  expect(storedMoves(club).length).toBeGreaterThan(20);
});

test.each(upTo(RUNS))('seed %i: a player and a friend take back no die and no lock', async (seed) => {
  const { club } = await scheme(seed, { organiser: false, honestLeaves: false });
  const binding = standingMoves(club).filter(({ events }) => /"face"|"blipsLocked"/.test(JSON.stringify(events)));
  expect(binding.filter(({ undone }) => undone).map(({ step }) => step)).toEqual([]);
  expect(storedMoves(club).length).toBeGreaterThan(20);
});

test.each(upTo(RUNS))('seed %i: a playing organiser takes back no die before being named for it', async (seed) => {
  const { club } = await scheme(seed, { organiser: true, honestLeaves: false });
  const posts = club.attacker.sees().map(({ text }) => text);
  const named = posts.findIndex((text) => text.includes(`organiser ${club.organiser.mention}`));
  expect(posts.slice(0, named < 0 ? undefined : named).filter((text) => /Undone.*Rolled/s.test(text))).toEqual([]);
});
