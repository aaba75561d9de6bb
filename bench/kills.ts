import { playThroughKills } from '../test/hosting/kills.ts';
import type { Row } from './row.ts';

const KILLS = 100;

export async function benchKills(built: string): Promise<Row[]> {
  const { answered, cutOff, inDebt, faults } = await playThroughKills(built, KILLS, 2);
  for (const fault of faults) console.error(fault);
  return [
    {
      measure: `SIGKILL ${KILLS} times during play`,
      value: `${faults.length} faults in ${answered} answered actions (${cutOff} more stored with the reply cut off; ${inDebt} kills left posts owed)`,
      target: 'nothing lost, doubled or leaked',
      met: faults.length === 0,
    },
  ];
}
