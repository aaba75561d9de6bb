import { importPlan } from '../../src/rules/deck/import.ts';
import { campaign, join, TURN } from '../referee/acts.ts';
import { openRefereed, questionOf } from './refereed.ts';

/** The plan of the rules' worked examples. */
export const EXAMPLE = `Deck 24 x 24
..........##............
..Annex...##....Brig....
..........01............
..........##............
..........##............
####02############03####
..........##............
..........##............
..........##............
........................
..........##............
..........##............
`;

export const DONE = { type: 'endPlayerTurn' } as const;
export const spot = ([x, y]) => ({ x: Math.round(x * 10), y: Math.round(y * 10) });
export const move = (blip, ...stops) => ({
  type: 'moveCounter',
  blip,
  to: spot(stops.at(-1)),
  via: stops.slice(0, -1).map(spot),
});
export const door = (number, to = 'open') => ({ type: 'moveDoors', moves: [{ door: number, to }] });

/** Ann attacks and Bob defends, each with three blips, of which the first few stand at these points. */
export async function openDeck(
  attackers,
  defenders,
  { start = campaign(), first = async (_) => {}, begun = true } = {},
) {
  const table = openRefereed();
  const { ann, bob } = table;
  await ann.does(start);
  await bob.does(join());
  await ann.does({ type: 'importPlan', plan: importPlan(EXAMPLE).value, quietly: false });
  await ann.locks('Breachers; Contemptor; Praetor (IC)');
  await bob.locks('Armsmen; Ogryns; Marshal (IC)');
  await first(table);
  for (const [index, at] of attackers.entries()) await ann.does(move(index + 1, at));
  for (const [index, at] of defenders.entries()) await bob.does(move(index + 1, at));
  /** Does it, with an Accept if it needs one. */
  async function allowed(person, action) {
    const outcome = await person.does(action);
    const question = questionOf(outcome);
    return question ? (await table[question.deciders[0]].answers(outcome)).value : outcome;
  }
  if (begun) await allowed(ann, TURN);
  const view = () => ann.sees().view;
  const revealed = () =>
    ['attacker', 'defender'].flatMap((side) =>
      view().counters[side].flatMap(({ number, state }) =>
        state === 'revealed' ? `${side[0].toUpperCase()}${number}` : [],
      ),
    );
  const at = (side, blip) => {
    const { x, y } = view().mission.ground.positions[side][blip].spot;
    return [x / 10, y / 10];
  };
  return { ...table, allowed, view, revealed: () => revealed().join(' '), at };
}
