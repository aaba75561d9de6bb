import { openClub } from './club.ts';

const NAMES = ['Ann', 'Bob', 'Cal', 'Dee', 'Eli', 'Fay', 'Gus', 'Hal'];

/** An event through the real client. Players sign up in turn, so those at even places attack. */
export async function openEvent({ players: count = 6, ship = 'frigate', names = NAMES, before = (_club) => {} } = {}) {
  const club = await openClub();
  before(club);
  const host = club.person('Host');
  const signUp = await host.run(`/event start ${ship}`);
  const players = Array.from({ length: count }, (_, index) => club.person(names[index] ?? `Player ${index + 1}`));
  for (const [index, { id, name }] of players.entries()) {
    const place = { guildId: club.server.id, channelId: club.table.id, channelName: null };
    const action = { type: 'signUp', side: null, name };
    await club.referee().act({ userId: id, organiser: false }, { place }, action, `sign-up ${index}`);
  }
  const threads = (round) =>
    [...club.world.channels.values()].filter(({ name, parent }) => parent && name.startsWith(`Round ${round},`));

  /** The two who were pinged in a table's thread, each with it open. */
  function table(round, number) {
    const thread = threads(round).find(({ name }) => name.startsWith(`Round ${round}, table ${number}:`));
    const [opening] = host.in(thread).sees();
    const [attacker, defender] = opening.pings.map((id) =>
      [...players, host].find((each) => each.id === id).in(thread),
    );
    return { thread, opening, attacker, defender };
  }

  return {
    club,
    host,
    players,
    signUp,
    threads,
    table,
    async call(caller = host) {
      return caller.press(/Call the round|End the event/, await caller.run('/event round'));
    },
    /** Taps a result at each table in turn. */
    async report(round, ...labels) {
      for (const [index, label] of labels.entries()) await table(round, index + 1).attacker.press(label);
    },
    /** The event's latest post, once it has caught up. */
    async post() {
      await club.pass(5000);
      return host.sees().findLast((seen) => !seen.private && seen.buttons.includes('Host’s tools'));
    },
  };
}
