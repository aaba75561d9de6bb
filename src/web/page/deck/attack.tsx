import type { JSX } from 'preact';
import { counterWords, inchesOf } from '../../../messages/counters/words.ts';
import { dotted } from '../../../messages/gravity/words.ts';
import { line as stroke } from '../../../pictures/gravity/frame.ts';
import { COLOURS } from '../../../pictures/svg.ts';
import { CHANGES, type Change } from '../../../rules/attacks/order.ts';
import { distance, type Point } from '../../../rules/gravity/geometry.ts';
import { opposite } from '../../../rules/side.ts';
import { inPlay } from '../../../rules/skirmish/blip.ts';
import { rangeBetween } from '../../../rules/skirmish/party.ts';
import type { DeckMap, MapCounter } from '../../deck-map.ts';
import type { Sights } from '../../sights.ts';
import { Button, Card, Lines, Send } from '../controls.tsx';
import type { Mode } from '../map-screen.tsx';
import { brackets, inset, plate } from '../marks.ts';
import { Markup, Pinned } from '../markup.tsx';
import type { Gestures } from '../stage.tsx';
import { useAnswer } from './asking.ts';
import { Numbers, USUAL } from './attack-numbers.tsx';
import type { AtCounter, Attacking, DeckTable } from './table.ts';

/** Between counters nearer than this in the picture, the range's plate would cover one. */
const CROWDED = 200;

type Whose = Pick<AtCounter, 'side' | 'number'>;

function targetsOf({ counters }: DeckMap, { side }: Whose): MapCounter[] {
  return counters[opposite(side)]?.filter(({ state }) => state === 'revealed') ?? [];
}

/** The attack that one of the player's counters could begin: on the enemy named, or on the only one in sight. */
export function attackBy({ map, player }: DeckTable, own: Whose, enemy?: Whose): Attacking | null {
  const [{ side, number }, targets] = [own, targetsOf(map, own)];
  const counter = map.counters[side]?.[number - 1];
  const named = targets.filter((each) => !enemy || (enemy.side !== side && enemy.number === each.number));
  if (side !== player || !counter || !inPlay(counter) || counter.inReserve || named.length === 0) return null;
  return { kind: 'attack', side, number, target: named.length === 1 ? named[0]?.number : undefined, changes: {} };
}

function rangeWords({ mission }: DeckMap, { side, number }: Whose, target: number): string | null {
  const range = rangeBetween(mission, side, number, target);
  return range === null ? null : inchesOf(range);
}

interface Props {
  readonly table: DeckTable;
  readonly task: Attacking;
}

function Targets({ table: { map, begin }, task }: Props): JSX.Element {
  const { side, number } = task;
  return (
    <Card
      title={`${counterWords(side, number)} attacks whom?`}
      colour={COLOURS[side]}
      actions={<Button press={() => begin(null)}>Cancel</Button>}
    >
      <div class="chips">
        {targetsOf(map, task).map(({ number: target, units }) => (
          <Button key={target} tone="chip" press={() => begin({ ...task, target })}>
            <b style={{ color: COLOURS[opposite(side)] }}>{target}</b>{' '}
            {dotted(units.join(' + '), rangeWords(map, task, target))}
          </Button>
        ))}
      </div>
      <p class="hint">Only a revealed enemy can be attacked.</p>
    </Card>
  );
}

function Aimed({ table: { begin }, task, sights }: Props & { sights: Sights }): JSX.Element {
  const { changes, weapon, dice } = task;
  const { expected, words, lacking, weaponGroups } = sights;
  const weaponGroup = weaponGroups.find(({ key }) => key === weapon);
  const usual = USUAL[weaponGroup?.manner ?? 'shoot'];
  // One that was asked for stays in view once it is given.
  const first = CHANGES.filter((each) => lacking.includes(each) || (each in changes && !usual.includes(each)));
  const numbers = (among: readonly Change[]): JSX.Element => (
    <Numbers
      among={among}
      changes={changes}
      lacking={lacking}
      mostModels={weaponGroup?.mostModels ?? null}
      set={(changed) => begin({ ...task, changes: changed })}
    />
  );
  return (
    <>
      {expected && <output class="figure">{expected}</output>}
      <Lines text={words} />
      {numbers(first)}
      {numbers(usual.filter((each) => !first.includes(each)))}
      <details>
        <summary>Other numbers, or your own dice</summary>
        {numbers(CHANGES.filter((each) => !first.includes(each) && !usual.includes(each)))}
        <label class="field">
          Your own dice, in order
          <input value={dice} onInput={({ currentTarget }) => begin({ ...task, dice: currentTarget.value })} />
        </label>
      </details>
    </>
  );
}

function Attack({ table, task, target }: Props & { target: number }): JSX.Element {
  const { map, line, begin } = table;
  const { side, number: blip, weapon = null, changes, dice, rolled } = task;
  const { answer: sights, isFresh } = useAnswer(table, { type: 'sights', blip, target, weapon, changes });
  const anew = { kind: 'attack', side, number: blip, target, changes: {} } as const;
  const enemy = map.counters[opposite(side)]?.[target - 1]?.units.join(' + ') ?? null;
  const heading = {
    title: dotted(`${counterWords(side, blip)} attacks ${counterWords(opposite(side), target)}`, enemy),
    colour: COLOURS[side],
  };
  if (rolled) {
    const actions = (
      <>
        <Button disabled={!attackBy(table, task)} press={() => begin(attackBy(table, task))}>
          Another attack
        </Button>
        <Button press={() => begin(null)}>Close</Button>
      </>
    );
    return (
      <Card {...heading} key="rolled" actions={actions}>
        <output class="outcome">{rolled.words}</output>
        <Lines text={rolled.rolls ?? ''} />
      </Card>
    );
  }
  const order =
    isFresh && sights?.expected && weapon ? { type: 'attack' as const, blip, target, weapon, changes, dice } : null;
  const actions = (
    <>
      {weapon && (
        <Send line={line} tone="go" order={order} after={() => begin({ ...anew, rolled: line.state.reply })}>
          {map.counters[side]?.[blip - 1]?.state === 'hidden' ? 'Reveal and roll' : 'Roll'}
        </Send>
      )}
      {weapon && <Button press={() => begin(anew)}>Weapons</Button>}
      <Button press={() => begin(null)}>Cancel</Button>
    </>
  );
  return (
    <Card {...heading} key={weapon} actions={actions}>
      {sights && weapon && <Aimed table={table} task={task} sights={sights} />}
      {sights?.weaponGroups.length === 0 && !weapon && <p>{sights.words}</p>}
      <div class="chips">
        {!weapon &&
          sights?.weaponGroups.map(({ key, label, bearer }) => (
            <Button key={key} tone="chip" press={() => begin({ ...anew, weapon: key })}>
              {label} <small>{bearer}</small>
            </Button>
          ))}
      </div>
    </Card>
  );
}

/** Clear of the counter, whose number must stay legible. */
function towards(from: Point, to: Point): Point {
  const share = Math.min(0.5, 22 / (distance(from, to) || 1));
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}

function LineOfFire({ table: { map, pixel }, task }: Props): JSX.Element {
  const { side, number, target } = task;
  const { positions } = map.mission.ground;
  const own = positions[side][number]?.spot;
  const marked = targetsOf(map, task).filter((each) => each.number === (target ?? each.number));
  return (
    <>
      {own && <Pinned at={pixel(own)} svg={brackets(COLOURS.text)} />}
      {marked.map((each) => {
        const [spot, range] = [positions[opposite(side)][each.number]?.spot, rangeWords(map, task, each.number)];
        if (!spot || !own || !range) return null;
        const [from, to] = [pixel(own), pixel(spot)];
        const [start, end] = [towards(from, to), towards(to, from)];
        return (
          <g key={each.number}>
            <Markup svg={stroke(start, end, COLOURS.void, 8) + stroke(start, end, COLOURS.danger, 4, '14 6')} />
            <Pinned at={to} svg={brackets(COLOURS.danger)} />
            <Pinned
              at={inset({
                x: (from.x + to.x) / 2,
                y: distance(from, to) < CROWDED ? Math.min(from.y, to.y) : (from.y + to.y) / 2,
              })}
              svg={plate(range, COLOURS.danger, 52)}
            />
          </g>
        );
      })}
    </>
  );
}

export function attackMode(table: DeckTable, task: Attacking, gestures: Gestures): Mode {
  const { target } = task;
  return {
    gestures,
    overlay: <LineOfFire table={table} task={task} />,
    panel: target ? (
      <Attack key={`${task.number} ${target}`} table={table} task={task} target={target} />
    ) : (
      <Targets table={table} task={task} />
    ),
  };
}
