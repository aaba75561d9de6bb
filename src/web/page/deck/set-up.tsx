import type { JSX } from 'preact';
import { QUADRANT_NAMES, SIDE_NAMES } from '../../../rules/campaign/terms.ts';
import { nextSetupStep, type SetupStep } from '../../../rules/mission/setup.ts';
import type { Side } from '../../../rules/side.ts';
import type { DeckOrder } from '../../orders.ts';
import { Send } from '../controls.tsx';
import type { DeckTable } from './table.ts';

interface Step {
  readonly words: string;
  /** Null if either side may take it. */
  readonly whose: Side | null;
  readonly answers: readonly (readonly [words: string, order: DeckOrder])[];
}

function stepOf(due: SetupStep): Step {
  switch (due.step) {
    case 'objectives':
    case 'rollOff': {
      const words = due.step === 'rollOff' ? 'Roll off for the choice of quarter' : 'Roll for objectives';
      return { words: '', whose: null, answers: [[words, { type: 'rollSetup', roll: due.step }]] };
    }
    case 'zoneRoll':
      return {
        words: 'roll for the choice of zone',
        whose: due.side,
        answers: [['Roll for a zone', { type: 'rollSetup', roll: due.step }]],
      };
    case 'zone':
      return {
        words: `pick the ${SIDE_NAMES[due.side]}’s zone`,
        whose: due.chooser,
        answers: due.zones.map((zone) => [
          typeof zone === 'number' ? `Band ${zone}` : `The ${QUADRANT_NAMES[zone]}`,
          { type: 'chooseZone', side: due.side, zone },
        ]),
      };
    case 'edge':
      return {
        words: 'name a table edge',
        whose: 'attacker',
        answers: due.edges.map((edge) => [`The ${edge} edge`, { type: 'nameEdge', edge }]),
      };
    case 'seize':
      return {
        words: 'try to Seize the Initiative, once both sides have deployed',
        whose: 'defender',
        answers: [
          ['Try to seize', { type: 'rollSetup', roll: due.step }],
          ['Do not try', { type: 'declineToSeize' }],
        ],
      };
  }
}

/** The next step of the mission's set-up, if any is left. */
export function SetUp({ table: { map, line }, side }: { table: DeckTable; side: Side }): JSX.Element | null {
  const due = map.mission.turn === 0 && nextSetupStep(map.mission);
  if (!due) return null;
  const { words, whose, answers } = stepOf(due);
  return (
    <>
      {whose && <p>{`${whose === side ? 'You are' : `The ${SIDE_NAMES[whose]} is`} to ${words}.`}</p>}
      <div class="row">
        {(whose ?? side) === side &&
          answers.map(([label, order]) => (
            <Send key={label} line={line} tone="go" order={order}>
              {label}
            </Send>
          ))}
      </div>
    </>
  );
}
