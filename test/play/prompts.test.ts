import { describe, expect, test } from 'vitest';
import { openGame, withoutPictures } from '../support/boarding.ts';
import { openClub } from '../support/club.ts';
import { moveTo, openSkirmish, tabOf } from '../support/map.ts';
import { openBoarding } from '../support/turns.ts';

const asItIsNow = (club, { id }) => club.spectator.sees().find((each) => each.id === id);
const CLOSED = { buttons: [], text: expect.stringContaining('no longer waits for an answer') };
const OVER = { buttons: [], text: expect.stringContaining('Play has moved on') };

describe('in a boarding game', () => {
  const openCampaign = async () => withoutPictures(await openGame('/hitandrun start frigate'));

  test('a question keeps its buttons through a restart, and loses them when play passes it over', async () => {
    const club = await openCampaign();
    await club.attacker.run('/damage roll');
    const asked = await club.attacker.run('/hitandrun undo');
    await club.restart();
    await club.attacker.run('/hitandrun reminders hours:2');
    expect(asItIsNow(club, asked).buttons).toEqual(['Accept', 'Decline']);
    await club.attacker.run('/damage roll');
    expect(asItIsNow(club, asked)).toMatchObject(CLOSED);
  });

  test('the answer that takes a question’s place stays, and says when it can be asked again', async () => {
    const club = await openCampaign();
    await club.attacker.run('/damage roll');
    const asked = await club.attacker.run('/hitandrun undo');
    const { text } = await club.defender.press('Decline');
    await club.pass(60_000);
    expect(asItIsNow(club, asked).text).toBe(text);
    expect(text).not.toMatch(/no longer waits/);
    expect(await club.attacker.run('/hitandrun undo')).toMatchObject({
      private: true,
      text: expect.stringContaining('once more in 9 minutes'),
    });
  });

  test('a proposal of All or Nothing closes when it is answered on the panel', async () => {
    const club = await openCampaign();
    const asked = await club.attacker.run('/hitandrun allornothing');
    await club.defender.press('Decline', await club.defender.run('/hitandrun status'));
    expect(asItIsNow(club, asked)).toMatchObject(CLOSED);
  });

  test('a question closes when it is answered on the map', async () => {
    const { club, own, enemy } = await openSkirmish();
    await own.order(moveTo(1, 4, 1));
    await own.order({ type: 'undo' });
    await club.idle();
    const asked = club.spectator.sees().at(-1);
    expect(asked.buttons).toEqual(['Accept', 'Decline']);
    await enemy.order((await enemy.caughtUp()).view.questions[0].decline);
    await club.idle();
    expect(asItIsNow(club, asked)).toMatchObject(CLOSED);
  });

  test('a call stands for as long as the step that it calls for', async () => {
    const club = await openBoarding();
    await club.attacker.press('Start Turn 1');
    await club.attacker.run('/mission done');
    await club.defender.run('/mission done');
    const call = club.spectator.sees().at(-1);
    await club.defender.run('/blip reveal 1');
    expect(asItIsNow(club, call).buttons).toEqual(['Start Turn 2']);
    await club.attacker.run('/mission turn');
    expect(asItIsNow(club, call)).toMatchObject(OVER);
  });
});

describe('in a gravity battle', () => {
  async function openBattle() {
    const club = await openClub({ map: true });
    await club.attacker.run('/vessel place name:Hawk at:10,10 firepower:2');
    await club.defender.run('/vessel place name:Wren at:10,30');
    await club.defender.press('Start battle');
    return club;
  }

  test('a question closes when it is answered on the map', async () => {
    const club = await openBattle();
    const tab = await tabOf(club.defender, '/gravity map');
    await club.attacker.run('/vessel fire name:Hawk target:Wren');
    const asked = await club.attacker.run('/gravity undo');
    await tab.order((await tab.caughtUp()).view.questions[0].decline);
    await club.idle();
    expect(asItIsNow(club, asked)).toMatchObject(CLOSED);
    expect((await club.attacker.run('/gravity undo')).text).toContain('once more in 10 minutes');
  });

  test('Over to you goes with an undo, and closes once that fleet has flown', async () => {
    const club = await openBattle();
    const handOver = async () => {
      await club.attacker.run('/vessel move name:Hawk');
      return club.spectator.sees().at(-1);
    };
    const undone = await handOver();
    await club.attacker.run('/gravity undo');
    expect(asItIsNow(club, undone)).toBeUndefined();
    const call = await handOver();
    expect(call).toMatchObject({ buttons: ['My fleet'], text: expect.stringContaining('Over to you') });
    await club.defender.run('/vessel move name:Wren');
    expect(asItIsNow(club, call)).toMatchObject(OVER);
  });
});
