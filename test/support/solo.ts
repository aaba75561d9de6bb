import { expect, onTestFinished } from 'vitest';
import { choose } from '../../src/computer/choose.ts';
import { COMPUTER } from '../../src/rules/campaign/levels.ts';
import { seeded } from '../../src/rules/dice.ts';
import { ComputerDriver, type Think } from '../../src/solo/driver.ts';
import { openRefereed } from './refereed.ts';

const VOID_STRIKE = { type: 'startMission', mission: { type: 'voidstrike', goal: null, lead: null } };
export const FRIGATE = { type: 'startCampaign', ship: 'frigate', name: '' };

export const thinkHere: Think = async (situation) => choose(structuredClone(situation));
export const thinkPlainly: Think = async (situation) => choose({ ...situation, budget: 0 });

/** Ann against the computer. */
export async function openSolo({
  start = VOID_STRIKE as object,
  side = 'attacker',
  think = thinkPlainly,
  seed = 1,
} = {}) {
  const table = openRefereed({ seed });
  const { ann, warnings } = table;
  const drive = (thinking: Think) => {
    const started = new ComputerDriver({
      referee: table.referee(),
      chance: seeded(seed),
      think: thinking,
      warn: (error) => warnings.push(error),
    });
    onTestFinished(() => started.stop());
    return started;
  };
  const driver = drive(think);
  await ann.does({ ...start, side, opponent: COMPUTER });
  const view = () => ann.sees().view;
  return {
    ...table,
    driver,
    drive,
    view,
    async setUp() {
      expect(await driver.setUp(ann.actor, view().id)).toBeNull();
      await driver.idle();
    },
    async endTurn() {
      await ann.does({ type: 'endPlayerTurn' });
      await driver.idle();
    },
    /** What was played, without who sent it or when. */
    played: () =>
      ann
        .sees()
        .log()
        .flatMap(({ entries }) => entries.map((entry) => ({ ...entry, seal: '' }))),
  };
}
