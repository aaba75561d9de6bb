// Random days, with comings and goings, undos and corrections, held against a tally kept as on paper.

import { expect, test } from 'vitest';
import { seeded } from '../../src/rules/dice.ts';
import { openRefereed } from '../support/refereed.ts';
import { openRefereedEvent } from '../support/refereed-event.ts';
import { THOROUGH } from '../support/thorough.ts';

const PEOPLE = ['host', 'ann', 'bob', 'cal', 'dee', 'eli', 'fay', 'gus'];
const ROUNDS = { frigate: 3, cruiser: 5, battleship: 7 };
const RESULTS = ['attacker', 'defender', 'draw'];
const ENDINGS = {
  'doomed attacker': 'triumphantEscape',
  'doomed defender': 'pyrrhicVictory',
  'saved attacker': 'fightingRetreat',
  'saved defender': 'huntedDown',
};

/** The organiser's sheet. It knows users by name, and uses none of the product's rules. */
class Sheet {
  teams = new Map();
  rounds = [];
  lead = null;

  winnerAt = (table) => table.byHost?.winner ?? table.byTable ?? 'draw';

  better(winners) {
    const margin = winners.reduce((sum, winner) => sum + { attacker: 1, defender: -1, draw: 0 }[winner], 0);
    return margin > 0 ? 'attacker' : margin < 0 ? 'defender' : 'draw';
  }

  roundWinners = () => this.rounds.map(({ tables }) => this.better(tables.map(this.winnerAt)));
  timesOut = (user) => this.rounds.filter(({ out }) => out.includes(user)).length;

  record(user) {
    const record = { wins: 0, draws: 0, losses: 0, difference: 0 };
    for (const table of this.rounds.flatMap(({ tables }) => tables)) {
      const side = ['attacker', 'defender'].find((each) => table[each].includes(user));
      if (!side) continue;
      const winner = this.winnerAt(table);
      record[winner === side ? 'wins' : winner === 'draw' ? 'draws' : 'losses']++;
      const { attacker = 0, defender = 0 } = table.byHost?.points ?? {};
      record.difference += side === 'attacker' ? attacker - defender : defender - attacker;
    }
    return record;
  }
}

async function playDay(rig, seed) {
  const chance = seeded(seed);
  const any = (items) => items[chance(items.length)];
  const ship = any(['frigate', 'frigate', 'cruiser', 'battleship']);
  const event = await openRefereedEvent({ rig, ship, seed });
  const sheet = new Sheet();
  const isLast = () => sheet.rounds.length === ROUNDS[ship];
  const seatsAt = (table) => [...table.attacker, ...table.defender];
  const teamOf = (side) => [...sheet.teams].flatMap(([user, team]) => (team === side ? user : []));
  let channels = 0;
  let arranged = false;

  async function join(user, side) {
    const refusal = await event.refusal(user, { type: 'signUp', side, name: user });
    expect(refusal).toBe(isLast() && sheet.teams.get(user) !== side ? 'lastRoundCalled' : null);
    if (!refusal) sheet.teams.set(user, side);
  }

  async function leave(user) {
    expect(await event.refusal(user, { type: 'withdraw' })).toBe(sheet.teams.delete(user) ? null : 'notSignedUp');
  }

  async function moveTable(table) {
    table.channel = `${event.hall} table ${++channels}`;
    await event.opens(table.attacker[0], table.channel);
  }

  /** Reports a result or, if the table has one, disputes it. In an earlier round neither may count. */
  async function playAt(round) {
    const table = any(round.tables);
    const counts = round === sheet.rounds.at(-1);
    if (!table.channel && !counts) return;
    if (!table.channel) await moveTable(table);
    const winner = table.inGame ? null : any(RESULTS);
    if (winner) await event.does(table.attacker[0], { type: 'reportResult', winner, anyway: true }, table.channel);
    else await event.does(table.defender[0], { type: 'undo', anyway: true }, table.channel);
    table.inGame = winner;
    if (counts) table.byTable = winner;
  }

  async function correct(round) {
    const table = any(round.tables);
    const user = any(['host', 'steward', 'ann']);
    const winner = any([...RESULTS, null]);
    const points = { attacker: chance(9), defender: chance(9) };
    const at = { round: sheet.rounds.indexOf(round) + 1, table: round.tables.indexOf(table) + 1 };
    const refusal = await event.refusal(user, { type: 'enterResult', ...at, winner, victoryPoints: points });
    expect(refusal).toBe(user === 'ann' ? 'notHost' : seatsAt(table).includes(user) ? 'ownTable' : null);
    if (!refusal) table.byHost = winner && { winner, points };
  }

  /** One side names another result for a closed round, and the other may agree. */
  async function agree(round) {
    const table = any(round.tables);
    const winner = any(RESULTS.filter((each) => each !== sheet.winnerAt(table) && each !== table.proposed));
    const at = { round: sheet.rounds.indexOf(round) + 1, table: round.tables.indexOf(table) + 1 };
    const action = { type: 'proposeResult', ...at, winner };
    const refusal = await event.refusal(table.defender[0], action);
    expect(refusal).toBe(round === sheet.rounds.at(-1) ? 'outdated' : table.byHost ? 'hostEntered' : null);
    if (refusal) return;
    table.proposed = winner;
    if (chance(3) === 0) return;
    await event.does(table.attacker[0], action);
    Object.assign(table, { byTable: winner, proposed: null });
  }

  async function rearrange() {
    const { lineup } = event.look('steward').closing().value;
    const [spare] = lineup?.sittingOut ?? [];
    if (!spare || lineup.pairings.length === 0) return;
    const mate = lineup.pairings[0].players[sheet.teams.get(spare.userId)][0];
    const swap = { type: 'swapPlayers', one: spare.id, other: mate.id };
    await event.send('steward', any([swap, { type: 'shareSeat', player: spare.id, table: 1 }]));
    arranged = true;
  }

  function noteRound() {
    const { tables, sittingOut, mission } = event.view().rounds.at(-1);
    const users = (people) => people.map(({ userId }) => userId);
    const round = {
      tables: tables.map(({ players }) => ({ attacker: users(players.attacker), defender: users(players.defender) })),
      out: users(sittingOut),
    };
    for (const side of ['attacker', 'defender']) {
      const playing = round.tables.flatMap((table) => table[side]);
      const out = round.out.filter((user) => sheet.teams.get(user) === side);
      expect([...playing, ...out].sort()).toEqual(teamOf(side).sort());
      if (arranged) continue;
      expect(Math.max(0, ...out.map(sheet.timesOut))).toBeLessThanOrEqual(Math.min(...playing.map(sheet.timesOut)));
    }
    expect(tables).toHaveLength(Math.min(teamOf('attacker').length, teamOf('defender').length));
    if (sheet.rounds.length === ROUNDS[ship] - 1) {
      sheet.lead = sheet.better(sheet.roundWinners());
      expect(mission).toMatchObject({
        scenario: { type: 'salvation' },
        lead: sheet.lead === 'draw' ? null : sheet.lead,
      });
    }
    sheet.rounds.push(round);
    arranged = false;
  }

  async function closeRound() {
    while (!isLast() && !(teamOf('attacker').length && teamOf('defender').length)) {
      await join(any(PEOPLE), teamOf('attacker').length ? 'defender' : 'attacker');
    }
    const caller = any(['host', 'steward']);
    const own = sheet.rounds.at(-1)?.tables.find((table) => seatsAt(table).includes(caller));
    const action = event.closing(caller);
    const { events } = await event.does(caller, action);
    // It is always the Attacker who reports here.
    const isOwnWord = own?.attacker.includes(caller) && own.byTable !== 'defender';
    const mustAsk = Boolean(own && !own.byHost && (!own.byTable || isOwnWord));
    expect(events[0].type === 'closeAsked').toBe(mustAsk);
    if (mustAsk) {
      const [opponent] = own[own.attacker.includes(caller) ? 'defender' : 'attacker'];
      const answer = { type: 'answerClose', id: ++asked, accept: chance(3) > 0 };
      expect(await event.refusal(caller, { ...answer, accept: true })).toBe('notYourAnswer');
      await event.does(opponent, answer);
      if (!answer.accept) return;
    }
    // The other host tapped at the same moment.
    expect(await event.refusal('steward', action)).toBe(isLast() ? 'eventOver' : 'roundAlreadyCalled');
    if (!event.view().end) noteRound();
  }

  let asked = 0;
  for (const user of PEOPLE.slice(chance(2), 4 + chance(5))) await join(user, any(['attacker', 'defender']));
  while (!event.view().end) {
    await closeRound();
    for (let steps = event.view().end ? 0 : chance(14); steps > 0; steps--) {
      const round = sheet.rounds.at(-1);
      await any([
        ...Array(5).fill(() => playAt(round)),
        () => playAt(any(sheet.rounds)),
        () => correct(any(sheet.rounds)),
        () => agree(any(sheet.rounds)),
        () => join(any(PEOPLE), any(['attacker', 'defender'])),
        () => leave(any(PEOPLE)),
        () => moveTable(any(round.tables)),
        rearrange,
      ])();
    }
  }
  await correct(any(sheet.rounds));

  const view = event.view();
  const winners = sheet.roundWinners();
  const settled = (winner) => (winner !== 'draw' ? winner : sheet.lead === 'attacker' ? 'attacker' : 'defender');
  const pointsOf = (side) => winners.slice(0, -1).filter((winner) => winner === side).length;
  expect(view.points).toEqual({ attacker: pointsOf('attacker'), defender: pointsOf('defender') });
  expect(view.finish.ending).toBe(
    ENDINGS[`${sheet.lead === 'attacker' ? 'doomed' : 'saved'} ${settled(winners.at(-1))}`],
  );
  expect(view.rounds.map(({ tables }) => tables.map(({ result }) => result.winner))).toEqual(
    sheet.rounds.map(({ tables }) => tables.map(sheet.winnerAt)),
  );
  expect(view.rounds.at(-1).tables.map(({ boardersGotAway }) => boardersGotAway)).toEqual(
    sheet.rounds.at(-1).tables.map((table) => settled(sheet.winnerAt(table)) === 'attacker'),
  );

  const everyone = [...new Set(sheet.rounds.flatMap(({ tables, out }) => [...tables.flatMap(seatsAt), ...out]))];
  const merit = (user) => {
    const { wins, draws, difference } = sheet.record(user);
    return wins * 10_000 + draws * 1000 + difference;
  };
  const expected = everyone.map((user) => [
    user,
    { rank: 1 + everyone.filter((other) => merit(other) > merit(user)).length, ...sheet.record(user) },
  ]);
  const shown = view.standings.map(({ person, rank, wins, draws, losses, pointsFor, pointsAgainst }) => [
    person.userId,
    { rank, wins, draws, losses, difference: pointsFor - pointsAgainst },
  ]);
  expect(Object.fromEntries(shown)).toEqual(Object.fromEntries(expected));
  return view.finish.ending;
}

/** Finding a player's table opens each of their events, so a database is given no more than a real club might have. */
const DAYS_IN_CLUB = 20;

test('an untidy day ends as a tally on paper does', async () => {
  const endings = new Set();
  for (let first = 1; first <= (THOROUGH ? 100 : 20); first += DAYS_IN_CLUB) {
    const rig = openRefereed();
    for (let seed = first; seed < first + DAYS_IN_CLUB; seed++) {
      endings.add(await playDay(rig, seed).catch((cause) => Promise.reject(new Error(`Seed ${seed}`, { cause }))));
    }
    await rig.restart();
    expect(rig.warnings).toEqual([]);
  }
  expect([...endings].sort()).toEqual(Object.values(ENDINGS).sort());
});
