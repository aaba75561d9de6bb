import { onTestFinished } from 'vitest';
import { DISCORD_PAGING } from '../../src/discord/authors/boarding.ts';
import { type Action, Referee } from '../../src/referee/referee.ts';
import type { Moment } from '../../src/referee/request.ts';
import { readText } from '../../src/rosters/typed.ts';
import { seeded } from '../../src/rules/dice.ts';
import { openDatabase } from '../../src/store/database.ts';

export const questionOf = ({ events }) => events.find(({ type }) => type === 'consentAsked')?.question;

/**
 * The referee on a database in memory, with no Discord.
 *
 *     const { ann, bob } = openRefereed();
 *     await ann.does({ type: 'rollDamage', ordnance: null, dice: '3 5' });   // throws if it is refused
 *     expect(await bob.refusal({ type: 'lock' })).toBe('noArmy');
 */
export function openRefereed({ seed = 1, path = ':memory:', chance = seeded(seed) } = {}) {
  const db = openDatabase(path);
  const place = { guildId: 'club', channelId: 'table', channelName: null };
  const [warnings, answers] = [[], []];
  let [time, requests] = [Date.UTC(2030, 0, 1), 0];
  const parts = { db, chance, now: () => time, paging: DISCORD_PAGING };
  const open = () => new Referee({ ...parts, warn: (error) => warnings.push(error) });
  let referee = open();
  onTestFinished(async () => {
    await Promise.all(answers);
    db.close();
  });

  function person(userId: string, organiser = false) {
    const actor = { userId, organiser };
    async function send(action: Action, moment: Moment = {}, arrives = true) {
      const id = `request ${++requests}`;
      const verdict = await referee.act(actor, { place, ...moment }, action, id);
      answers.push(referee.answered(actor, { place }, id, arrives));
      return verdict;
    }
    async function does(action: Action, moment: Moment = {}, arrives = true) {
      const verdict = await send(action, moment, arrives);
      if (!verdict.ok) throw new Error(`${userId} was refused ${action.type}: ${verdict.refusal.cause.reason}`);
      return verdict.value;
    }
    return {
      id: userId,
      actor,
      send,
      does,
      /** Its answer never arrives. */
      doesUnheard: (action: Action) => does(action, {}, false),
      refusal: async (action: Action, moment?: Moment) => (await send(action, moment)).refusal?.cause.reason ?? null,
      /** A command that only looks, such as Score. */
      glances: () => void answers.push(referee.answered(actor, { place }, `request ${++requests}`, true)),
      /** Answers the question that an action asked. */
      answers: (asked, accept = true) =>
        send({ type: 'answerQuestion', question: questionOf(asked).id, accept }, { game: asked.views.view.id }),
      sees: () => referee.look(actor, { place }).value,
      seesField: () => referee.lookAtField(actor, { place }).value,
      musters: (list: string) => does({ type: 'muster', units: readText(list).value.units }),
      async locks(list: string) {
        await this.musters(list);
        return does({ type: 'lock' });
      },
    };
  }

  return {
    ann: person('ann'),
    bob: person('bob'),
    cat: person('cat'),
    organiser: person('organiser', true),
    person,
    db,
    place,
    warnings,
    referee: () => referee,
    wait(ms: number): void {
      time += ms;
    },
    async restart(): Promise<void> {
      await Promise.all(answers);
      referee = open();
    },
  };
}
