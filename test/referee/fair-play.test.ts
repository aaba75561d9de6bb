import { expect, test } from 'vitest';
import { readText } from '../../src/rosters/typed.ts';
import { upTo } from '../support/blips.ts';
import { luckOf } from '../support/luck.ts';
import { openRefereed } from '../support/refereed.ts';
import { THOROUGH } from '../support/thorough.ts';
import {
  ABANDON,
  campaign,
  FORGET,
  join,
  LEAVE,
  LOCK,
  MINUTE,
  result,
  roll,
  rulings,
  seat,
  seatAnswer,
  UNDO,
} from './acts.ts';

const SEEDS = upTo(Number(process.env.FAIR_PLAY_RUNS ?? (THOROUGH ? 30 : 6)));
const ACTS = 150;
const SIDES = ['attacker', 'defender'];
const other = (side) => SIDES.find((each) => each !== side);

/** Four people at one campaign. `asked` holds every question and seat request so far, old ones included. */
function randomAction(luck, people, asked) {
  const side = () => luck.oneOf(SIDES);
  const recent = (kind) => luck.oneOf(asked.filter(({ type }) => type === kind).slice(luck.percent(80) ? -1 : 0));
  const [question, request] = [recent('consentAsked')?.question, recent('seatRequested')];
  const actions = [
    [6, UNDO],
    [question ? 14 : 0, { type: 'answerQuestion', question: question?.id, accept: luck.percent(75) }],
    [request ? 5 : 0, request && seatAnswer({ events: [request] }, luck.percent(80))],
    [5, join(side())],
    [2, LEAVE],
    [3, seat(side(), luck.oneOf(people))],
    [1, { type: 'removeTeamMate', player: luck.below(5) }],
    [2, FORGET],
    [1, ABANDON],
    [Number(luck.percent(30)), result('draw')],
    [4, roll('1 2')],
    [1, rulings({ memory: luck.oneOf(['bot', 'players']) })],
    [8, LOCK],
  ];
  return luck.weighted(actions, ([weight]) => weight)[1];
}

/** What really happened, kept by the people's own names, which no erasure hides. It knows the six rules and no code. */
class Witness {
  /** For each step: who sat where, and who has not gone since of their own accord or by an impartial hand. */
  moments = new Map();
  askers = new Map();
  keysSeen = new Map();
  /** The sides on which each person has been present. */
  met = new Map();
  declined = new Set();
  organiserSatUntil = 0;
  checked = { undone: 0, dealt: 0, keys: 0 };

  /** Notes the seats as they are before an action. */
  before(person, view) {
    this.sides = new Map(SIDES.flatMap((side) => view.seats[side].map((id) => [id, side])));
    const side = this.sides.get(person.id);
    if (side) this.met.set(`${person.id} ${side}`, { id: person.id, side });
    if (this.sides.has('organiser')) this.organiserSatUntil = view.step;
  }

  checkConsent(by, asker, step) {
    const then = this.moments.get(step);
    if (!asker) {
      // Only an organiser with no stake needs nobody's word.
      expect([by, this.organiserSatUntil < step, this.declined.has(step)]).toEqual(['organiser', true, false]);
      return;
    }
    const side = then.sides.get(asker.id) ?? asker.side;
    if (by === asker.id) {
      const opponents = [...this.met.values()].filter((each) => each.id !== by && each.side !== asker.side);
      expect(opponents, 'confirmed alone').toEqual([]);
      return;
    }
    const owed = [...then.stayed].filter((id) => id !== asker.id && then.sides.get(id) === other(side));
    const answersForRoller = asker.side !== side && then.sides.get(by) === side;
    if (owed.length > 0 && !answersForRoller)
      expect([...then.sides.keys()].filter((id) => then.sides.get(id) !== side)).toContain(by);
  }

  after(person, action, { events = [], views }) {
    const has = (type) => events.find((event) => event.type === type);
    const gone =
      action.type === 'forgetMe'
        ? [person.id]
        : events.filter(({ type }) => type === 'seatLeft' || type === 'teamMateRemoved').map(({ userId }) => userId);
    const byRight = action.type !== 'reseat' || this.organiserSatUntil === 0;
    for (const { stayed } of this.moments.values())
      for (const id of gone.filter((id) => byRight || id === person.id)) stayed.delete(id);
    if (!views) return;

    const { step } = views.view;
    const [asked, given, refused] = [has('consentAsked'), has('consentGiven'), has('consentRefused')];
    const me = { id: person.id, side: this.sides.get(person.id) };
    if (asked) this.askers.set(asked.question.proposal.kind === 'undo' ? 'undo' : `deal ${me.side}`, me);
    if (refused?.proposal.kind === 'undo' && !refused.withdrawn) this.declined.add(refused.proposal.step);
    if (has('undone') && this.moments.has(has('undone').step)) {
      this.checkConsent(person.id, given ? this.askers.get('undo') : me.side && me, has('undone').step);
      this.checked.undone++;
    }
    const locked = has('blipsLocked');
    if (locked?.replaces) {
      const first = [...this.moments].findLast(
        ([at, { dealt }]) => dealt === locked.side && !views.log().find((move) => move.step === at).undone,
      )[0];
      this.checkConsent(person.id, action.type === 'lock' ? me : this.askers.get(`deal ${locked.side}`), first);
      this.checked.dealt++;
    }
    if (locked || has('damageRolled'))
      this.moments.set(step, { sides: this.sides, stayed: new Set(this.sides.keys()), dealt: locked?.side });
  }

  checkKeys(people) {
    const held = people.map((person) => ({ id: person.id, views: person.sees() }));
    for (const { id, views } of held) {
      const deals = [views.own()?.key?.deal, ...views.notes().map(({ step }) => step)];
      this.keysSeen.set(id, new Set([...(this.keysSeen.get(id) ?? []), ...deals]));
    }
    for (const { views } of held.filter(({ views }) => views.own()?.key)) {
      const enemies = held.filter((each) => each.views.side === other(views.side));
      expect(enemies.filter(({ id }) => this.keysSeen.get(id).has(views.own().key.deal)).map(({ id }) => id)).toEqual(
        [],
      );
      this.checked.keys += enemies.length;
    }
  }
}

/** Nothing is sent that would start another game, in which there would be nothing to steal. */
async function play(seed, table, senders, each) {
  const [luck, asked] = [luckOf(seed), []];
  for (const _ of upTo(ACTS)) {
    const person = luck.oneOf(senders);
    const action = person.sees().view.finish && luck.percent(50) ? UNDO : randomAction(luck, senders, asked);
    table.wait(2 * MINUTE);
    if (action === LOCK) await person.send({ type: 'muster', units: readText('Scouts').value.units }, { game: 1 });
    await each(person, action, async () => {
      const { value } = await person.send(action, { game: 1 });
      asked.push(...(value?.events ?? []));
      return value === undefined ? null : value;
    });
  }
}

test('no roll or deal is replaced, and no key held by the other side, without the Accept of someone entitled', async () => {
  const checked = { undone: 0, dealt: 0, keys: 0 };
  for (const seed of SEEDS) {
    const table = openRefereed({ seed });
    const people = [table.ann, table.bob, table.cat, table.organiser];
    const witness = Object.assign(new Witness(), { checked });
    await people[seed % 4].does(campaign(seed % 3 === 0 ? null : people[(seed + 1) % 4]));
    await play(seed, table, people, async (person, action, send) => {
      witness.before(person, person.sees().view);
      const outcome = await send();
      if (outcome === null) return;
      witness.after(person, action, outcome);
      witness.checkKeys(people);
    }).catch((error) => Promise.reject(Object.assign(error, { message: `Seed ${seed}: ${error.message}` })));
  }
  expect(Object.values(checked).filter((times) => times < 3)).toEqual([]);
});

test.each(['bob', 'organiser'])(
  'three who plot, %s the opponent, get nothing from a player who accepts nothing',
  async (name) => {
    for (const seed of SEEDS.slice(0, SEEDS.length / 2)) {
      const table = openRefereed({ seed });
      const { ann, bob, cat, organiser } = table;
      await ann.does(campaign(table[name]));
      await ann.locks('Breachers; Contemptor');
      await table[name].does(roll('1 2'));
      await ann.answers(await table[name].does(UNDO), false);

      await play(seed, table, [bob, cat, organiser], async (person, _action, send) => {
        await send();
        const views = person.sees();
        expect(JSON.stringify([views.own(), views.notes(), views.publishedNotes()]), `seed ${seed}`).not.toMatch(
          /Breachers|Contemptor/,
        );
      });
      const first = ann
        .sees()
        .log()
        .filter(({ entries }) => entries.some(({ type }) => /damageRolled|blipsLocked/.test(type)));
      expect(
        first.slice(0, 2).map(({ undone }) => undone),
        `seed ${seed}`,
      ).toEqual([false, false]);
    }
  },
);
