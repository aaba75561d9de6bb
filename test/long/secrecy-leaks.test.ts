// The comparison in secrecy.test.ts proves something only if it can fail. Here the bot is made to leak.
import { afterEach, expect, test, vi } from 'vitest';
import { startBot } from '../../src/app.ts';
import { Composer } from '../../src/discord/authors/boarding.ts';
import { isPrivate } from '../../src/rules/campaign/meanings.ts';
import { membersOf } from '../../src/rules/skirmish/blip.ts';
import { GameJournal } from '../../src/store/games.ts';
import { boardView } from '../../src/views/board.ts';
import { publicView } from '../../src/views/public.ts';
import { reportView } from '../../src/views/report.ts';
import { namer, sideView } from '../../src/views/side.ts';
import { twinGames } from '../support/twin-games.ts';

vi.mock('../../src/app.ts', { spy: true });
vi.mock('../../src/rules/campaign/meanings.ts', { spy: true });
vi.mock('../../src/views/board.ts', { spy: true });
vi.mock('../../src/views/public.ts', { spy: true });
vi.mock('../../src/views/report.ts', { spy: true });
vi.mock('../../src/views/side.ts', { spy: true });

afterEach(() => vi.resetAllMocks());

/** Puts `leak` around a function, handing it the true result and the arguments. */
function plant(spy, leak) {
  const leaking = (...args) => {
    spy.mockReset();
    const honest = spy(...args);
    spy.mockImplementation(leaking);
    return leak(honest, ...args);
  };
  spy.mockImplementation(leaking);
}

function warlordLives({ deals: { attacker: deal } }) {
  return Boolean(deal?.units.some(({ id, warlord }) => warlord && deal.blips.some(({ units }) => units.includes(id))));
}

/** For each: how it is planted, how it is pried at, and what the first line that differs must hold. */
const LEAKS = {
  'a letter that tells two squads apart': [
    () =>
      plant(boardView, (board, { game, directory }) => {
        const deal = game.deals.attacker;
        const attacker = board.attacker?.map((blip, index) => {
          const own = namer(directory, deal.army, deal.units)(membersOf(deal, deal.blips[index]));
          const units = own.map(({ label }) => ({ name: label }));
          return { ...blip, sighting: blip.sighting && { ...blip.sighting, units } };
        });
        return { ...board, attacker };
      }),
    [],
    /Vanguard \(A\)/,
  ],
  'draft edits counted in the log’s steps': [
    () => plant(isPrivate, () => false),
    ['/hitandrun log'],
    /"custom_id"|hitandrun log/,
  ],
  'a count in a button’s id': [
    () =>
      plant(publicView, (view, { game }) => ({
        ...view,
        mission: { ...view.mission, id: game.armies[0]?.nextId ?? 1 },
      })),
    ['/hitandrun status'],
    /"custom_id"/,
  ],
  'an army in the report’s files': [
    () => plant(reportView, (report) => ({ ...report, armies: vi.mocked(publicView).mock.lastCall[0].game.armies })),
    ['/hitandrun report'],
    /\.json/,
  ],
  'draft edits shown as idle time': [
    () =>
      vi.spyOn(GameJournal.prototype, 'lastPublicMoveAt').mockImplementation(function () {
        return this.moves().at(-1).at;
      }),
    ['/hitandrun overview'],
    /<t:/,
  ],
  'the Warlord’s death in the score': [
    () =>
      plant(publicView, (view, { game }) => {
        const warlord = game.deals.attacker?.units.some((unit) => unit.warlord) && !warlordLives(game);
        return {
          ...view,
          losses: { ...view.losses, attacker: view.losses.attacker && { ...view.losses.attacker, warlord } },
        };
      }),
    ['score'],
    /mission score/,
  ],
  'the enemy’s units in completion': [
    () =>
      plant(sideView, (view, source, { side }) =>
        side === 'attacker' ? view : sideView(source, source.game.seats.players[0]),
      ),
    ['complete'],
    /"choices"/,
  ],
  'an edit that changes nothing': [
    () => {
      let latest = null;
      plant(boardView, (board, { game }) => {
        latest = game;
        return board;
      });
      const { compose } = Composer.prototype;
      vi.spyOn(Composer.prototype, 'compose').mockImplementation(function (post) {
        const honest = compose.call(this, post);
        return post.userId ? honest : { ...honest, message: { ...honest.message, unseen: warlordLives(latest) } };
      });
    },
    ['/blip board'],
    /Vanguard/,
  ],
  'a count in the process log': [
    () =>
      plant(boardView, (board, { game }) => {
        vi.mocked(startBot).mock.lastCall[0].log.debug({ units: game.deals.attacker?.units.length }, 'Drew a board');
        return board;
      }),
    [],
    /Drew a board/,
  ],
};

async function firstDifference(only) {
  const steps = ['muster', 'dither', 'pry', 'lock', 'reveal', 'pry', 'slain', 'pry'];
  const [one, other] = await twinGames({ seed: 1, steps, only });
  return one.transcript.find((line, index) => line !== other.transcript[index]);
}

test('with nothing planted, the same story shows no difference', async () => {
  expect(await firstDifference(Object.values(LEAKS).flatMap(([, only]) => only))).toBeUndefined();
});

test.each(Object.keys(LEAKS))('it catches %s', async (name) => {
  const [leak, only, telltale] = LEAKS[name];
  leak();
  expect(await firstDifference(only)).toMatch(telltale);
});
