/**
 * Plays one story in two clubs that differ only in one side's hidden facts, and writes down all that the
 * enemy, a spectator and an organiser are shown. The two transcripts must be the same.
 */
import { createHash } from 'node:crypto';
import { MessageFlags } from 'discord.js';
import { asFriends, blipOf, CREW, keyOf, lockArmy, upTo } from './blips.ts';
import { reportAnyway } from './boarding.ts';
import { type Club, openClub } from './club.ts';
import { type Luck, luckOf } from './luck.ts';

const HOUR = 3_600_000;
const HIDDEN_SQUADS = 4;

/** Only the two open units, the number of blips and the blip that the rover starts in are the same in both. */
function hiddenFacts(seed: number, twin: number) {
  const luck = luckOf(seed * 2 + twin);
  const coin = (kind) => `${kind}${'xyzw'[luck.below(4)].repeat(1 + luck.below(30))}${twin}`;
  const squads = upTo(HIDDEN_SQUADS).map((index) => coin(`Squad${index}`));
  // In one game the unit that is revealed has a namesake, and the character who dies unseen is the Warlord.
  if (twin === 0) squads[2] = 'Vanguard';
  const [victim, rover] = [coin('Victim'), coin('Rover')];
  const guests = upTo(twin + 2 * luck.below(2)).map((index) => coin(`Guest${index}`));
  const somewhere = () => luck.oneOf([squads[0], squads[1], squads[3]]);
  return {
    squads,
    victim,
    rover,
    list: [
      `${victim} (IC${twin === 0 ? ', Warlord' : ''})`,
      ...['Vanguard', 'Rearguard', ...squads.map((name) => `${name} ${100 + luck.below(200)} pts`)],
      ...[rover, ...guests].map((name) => `${name} (IC)`),
      ...(twin === 1 ? ['Apothecary'] : []),
    ].join('; '),
    joins: [
      [victim, squads[twin]],
      [rover, squads[3]],
      ...[...guests, ...(twin === 1 ? ['Apothecary'] : [])].map((guest) => [guest, somewhere()]),
    ],
    edits: twin * (1 + luck.below(4)),
  };
}

/** Each step is one thing that the table could see, done with whatever private fuss this game needs. */
function story({ club, owner, enemy, facts }) {
  const place = { guildId: club.server.id, channelId: club.table.id, channelName: null };
  const at = (name) => blipOf(owner, name);
  const vanguard = () => [...keyOf(owner)].find(([, line]) => /^Vanguard(?! \(B\))/.test(line))[0];
  const loner = () => at(facts.squads[2] === 'Vanguard' ? 'Vanguard (B)' : facts.squads[2]);
  const destroy = async (numbers) => {
    const asked = await owner.run('/blip destroy', { numbers });
    if (asked.buttons.includes('All destroyed')) await owner.press('All destroyed', asked);
  };
  return {
    async muster() {
      for (const _ of upTo(facts.edits)) await owner.run('/blip muster', { list: `${facts.edits}x Decoy` });
      await owner.run('/blip muster', { list: facts.list });
      if (facts.edits > 0) {
        const slip = await owner.run('/blip muster', { list: 'Troops; 10x Decoy Marines' });
        await owner.press('They count models', await owner.run('/blip list'));
        await owner.press('Bring back the old draft', slip);
      }
      for (const [character, unit] of facts.joins) await owner.run('/blip join', { character, unit });
    },
    async dither() {
      for (const _ of upTo(facts.edits)) await owner.inDm().run('/blip join', { character: facts.rover, unit: 'Rear' });
      if (facts.edits > 0) await owner.run('/blip join', { character: facts.rover, unit: facts.squads[3] });
    },
    lock: () => owner.run('/blip lock'),
    enemyLocks: () => lockArmy(enemy, CREW),
    reveal: () => owner.run(`/blip reveal ${vanguard()} ${at('Rearguard')}`),
    turn: () => enemy.run('/damage roll'),
    /** What is in sight gets the same card in both games. The hidden cards differ, and so do their losses. */
    async cards() {
      const fill = async (blip, count, stats) => {
        await owner.pick('Correct a model…', '0', await owner.run(`/blip card ${blip}`));
        return owner.submit({ count, stats });
      };
      for (const blip of [vanguard(), at('Rearguard')]) await fill(blip, 30, 'M7 WS4 BS4 S4 T4 W1 A1 Ld7 Sv3+');
      const card = await fill(loner(), 1 + 9 * facts.edits, `WS2 T${3 + facts.edits} W1 Sv${2 + facts.edits}+`);
      await owner.pick('A save or a rule…', facts.edits > 0 ? 'Night Vision' : 'Fearless', card);
      if (facts.edits > 0) await owner.pick('Record a loss…', /one is lost/, card);
    },
    async hazard() {
      await enemy.run('/damage roll dice:4 4');
      await owner.press('Roll hits', await owner.run('/blip list'));
      await owner.pick('One of your blips…', String(loner()));
      await owner.pick('Models hit…', 'All of them');
      // The dice that it took must not shift those that follow.
      club.reseed();
    },
    /** By then a character has joined the target unseen. */
    async attack() {
      await owner.pick('Another in this blip…', /^Rover/, await owner.run(`/blip card ${at('Rearguard')}`));
      await owner.pick('A save or a rule…', facts.edits > 0 ? 'Feel No Pain (4+)' : 'Fearless');
      await enemy.run('/attack fight', { number: 1, target: at('Rearguard'), weapon: 'basic', preview: true });
      await enemy.press('Give the numbers');
      await enemy.press('Roll', await enemy.submit({ count: 10, stats: 'WS4 S4 T4 W1 A1 Sv3+' }));
      await enemy.press('Post their card');
    },
    holdBack: () =>
      club
        .referee()
        .act(
          { userId: owner.id },
          { place },
          { type: 'holdInReserve', blips: [at(facts.squads[3])] },
          `hold ${club.now()}`,
        ),
    async pass() {
      for (const person of [club.attacker, club.defender]) await person.run('/mission done');
    },
    remind: () => enemy.run('/hitandrun reminders hours:1').then(() => club.pass(HOUR)),
    async peek() {
      for (const number of upTo(facts.edits)) await owner.run(`/blip lookup ${number}`);
      if (facts.edits > 0) for (const line of ['list', 'verify', 'reveal 99']) await owner.run(`/blip ${line}`);
    },
    slain: () => owner.run('/blip slain', { character: facts.victim }),
    leave: () => owner.run('/blip leave', { character: facts.rover }),
    join: () => owner.run('/blip join', { character: facts.rover, unit: 'Rearguard' }),
    hide: () => owner.run(`/blip hide ${vanguard()}`),
    destroyUnseen: () => destroy(`${at(facts.squads[0])} ${at(facts.squads[1])}`),
    destroySeen: () => destroy(at('Rearguard')),
    destroyNamesake: () => destroy(vanguard()),
    report: () => enemy.run('/hitandrun report'),
    async enemyPublishes() {
      await owner.press('Accept', await enemy.press(/^Publish/, await enemy.run('/blip verify')));
    },
    undo: async () => owner.press('Accept', await enemy.run('/hitandrun undo')),
    result: () => reportAnyway(owner, 'draw'),
    end: async () => enemy.press(/^Abandon/, await enemy.run('/hitandrun end')),
  };
}

type Step = keyof ReturnType<typeof story>;

/** Ways to pry that leave the story as it is. */
function probes(side: string, luck: Luck) {
  const run = (line) => (person) => person.run(line);
  const lookup = (person) => person.run('/blip lookup', { number: 1 + luck.below(8), side });
  const thenPress = (line, wanted) => async (person) => {
    const reply = await person.run(line);
    if (reply.buttons.some((label) => wanted.test(label))) await person.press(wanted, reply);
  };
  return {
    ...Object.fromEntries(
      [
        ...['status', 'log', 'report', 'overview'].map((name) => `/hitandrun ${name}`),
        ...['board', 'list', 'verify', 'slain Victim', 'join Rover Squad1', 'reveal 7'].map((name) => `/blip ${name}`),
        '/blip muster',
      ].map((line) => [line, run(line)]),
    ),
    lookup,
    card: (person) => person.run('/blip card', { number: 1 + luck.below(8), side }),
    aim: (person) =>
      person.run('/attack fight', { number: 1, target: 1 + luck.below(8), weapon: 'basic', preview: true }),
    weapons: (person) => person.complete(`/attack shoot number:${1 + luck.below(8)} target:1 weapon:`),
    lookupByDm: (person) => lookup(person.inDm()),
    myBlips: (person) => person.press('My blips'),
    score: thenPress('/mission score', /^Answer/),
    reserve: thenPress('/mission setup', /reserve/),
    complete: (person) => person.complete('/blip join character:a unit:'),
    async undo(person) {
      if (person.name === 'Organiser') return;
      const asked = await person.run('/hitandrun undo');
      if (asked.buttons.includes('Decline')) await person.press('Decline', asked);
    },
  };
}

/** Takes down every version of every message that one of `watchers` can see, and every answer that is no message. */
export function eavesdrop(club: Club, watchers): string[] {
  const { messages, interactions } = club.standIn;
  const transcript = [];
  const noted = new WeakSet();
  const placesOf = (user) => [
    club.table,
    ...[...club.world.channels.values()].filter(({ parent }) => parent === club.table),
    club.world.dm(user),
  ];
  messages.on('change', () => {
    for (const user of watchers.map(({ id }) => club.world.users.get(id))) {
      for (const message of placesOf(user).flatMap((place) => messages.seenBy(user, place))) {
        // Whether a picture needed a "thinking" message depends on the machine.
        if (noted.has(message) || message.flags & MessageFlags.Loading) continue;
        noted.add(message);
        const { id, cause, flags, content, components, pings } = message;
        const files = message.files.map(({ name, bytes }) => {
          return [
            name,
            name.endsWith('.png') ? createHash('md5').update(bytes).digest('base64') : `${Buffer.from(bytes)}`,
          ];
        });
        const by = [cause?.user.name, cause?.command];
        transcript.push(JSON.stringify({ id, by, flags, content, components, pings, files }));
      }
    }
  });
  const answer = interactions.answer.bind(interactions);
  interactions.answer = (...call) => {
    const interaction = answer(...call);
    const watching = watchers.some(({ id }) => id === interaction.user.id);
    if (watching && interaction.originalId === null) transcript.push(JSON.stringify(interaction.answer));
    return interaction;
  };
  return transcript;
}

/** Seals and salts go. Discord's ids are numbered as they appear, and times are given in hours of play. */
export function levelled(lines: string[], began: number): string[] {
  const ids = new Map();
  return lines.map((line) =>
    line
      .replace(/\b[0-9a-f]{64}\b|(?<=Salt: )[0-9a-f]+/g, 'SEAL')
      .replace(/\b\d{17,20}\b/g, (id) => `ID${ids.get(id) ?? ids.set(id, ids.size).get(id)}`)
      .replace(/(?<=<t:)\d+/g, (seconds) => `${Math.round((seconds * 1000 - began) / HOUR)}`),
  );
}

/** An edit that may take a name down races the reply, so within a step each message's versions go together. */
export function unraced(lines: string[]): string[] {
  let step = 0;
  const placed = lines.map((line) => {
    if (line.startsWith('Step: ')) return { line, step: ++step, message: -1 };
    return { line, step, message: Number(/^{"id":"ID(\d+)/.exec(line)?.[1] ?? Number.MAX_SAFE_INTEGER) };
  });
  return placed.sort((a, b) => a.step - b.step || a.message - b.message).map(({ line }) => line);
}

interface Script {
  seed: number;
  side?: 'attacker' | 'defender';
  memory?: 'players' | 'bot';
  steps: (Step | 'pry')[];
  /** How many random probes follow each step. `pry` makes every watcher try those in `only`, or all. */
  glances?: number;
  only?: string[];
}

async function playOut(
  { seed, side = 'attacker', memory = 'players', steps, glances = 0, only }: Script,
  twin: number,
) {
  const club = await openClub({ seed });
  const [owner, enemy] = side === 'attacker' ? [club.attacker, club.defender] : [club.defender, club.attacker];
  const watchers = [enemy, club.spectator, club.organiser];
  const [transcript, began, luck] = [eavesdrop(club, watchers), club.now(), luckOf(seed)];
  const acts = story({ club, owner, enemy, facts: hiddenFacts(seed, twin) });
  const ways = probes(side, luck);
  await owner.run('/hitandrun start battleship', { side, opponent: enemy });
  await owner.run('/hitandrun rulings', { memory });
  await asFriends(club);
  for (const step of steps) {
    club.wait(HOUR);
    transcript.push(`Step: ${step}`);
    if (step === 'pry') {
      for (const person of watchers) for (const name of only ?? Object.keys(ways)) await ways[name](person);
    } else await acts[step]();
    for (const _ of upTo(glances)) await luck.oneOf(Object.values(ways))(luck.oneOf([enemy, ...watchers]));
  }
  await club.stop();
  const logs = club.logs.map((line) => JSON.stringify({ ...JSON.parse(line), time: 0 }));
  return { transcript: unraced(levelled([...transcript, ...logs], began)), club, owner };
}

export async function twinGames(script: Script) {
  return [await playOut(script, 0), await playOut(script, 1)];
}
