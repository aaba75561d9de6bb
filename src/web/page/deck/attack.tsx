import type { JSX } from 'preact';
import { counterWords, inchesOf } from '../../../messages/counters/words.ts';
import { dotted } from '../../../messages/gravity/words.ts';
import { COLOURS } from '../../../pictures/svg.ts';
import { CHANGES, type Change } from '../../../rules/attacks/order.ts';
import { opposite } from '../../../rules/side.ts';
import { inPlay } from '../../../rules/skirmish/blip.ts';
import { rangeBetween } from '../../../rules/skirmish/party.ts';
import type { DeckMap, MapCounter } from '../../deck-map.ts';
import type { Sights } from '../../sights.ts';
import { Button, Card, Send } from '../controls.tsx';
import type { Mode } from '../map-screen.tsx';
import type { Gestures } from '../stage.tsx';
import { Told } from '../words.tsx';
import { useAnswer } from './asking.ts';
import { Numbers, OwnDice, USUAL } from './attack-numbers.tsx';
import { LinesOfFire } from './line-of-fire.tsx';
import { afterRolling } from './result.tsx';
import type { AtCounter, Attacking, DeckTable } from './table.ts';

type Whose = Pick<AtCounter, 'side' | 'number'>;

function targetsOf({ counters }: DeckMap, { side }: Whose): MapCounter[] {
  return counters[opposite(side)]?.filter(({ state }) => state === 'revealed') ?? [];
}

/** The attack with one weapon that one of the player's counters could begin: on the enemy named, or on the only one in sight. */
export function attackBy({ map, player }: DeckTable, own: Whose, enemy?: number): Attacking | null {
  const { side, number } = own;
  const counter = map.counters[side]?.[number - 1];
  const named = targetsOf(map, own).filter((each) => each.number === (enemy ?? each.number));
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
  const { expected, obstacle, lacking, weaponGroups } = sights;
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
      {expected ? <Told account={expected} /> : <p>{obstacle}</p>}
      {numbers(first)}
      {numbers(usual.filter((each) => !first.includes(each)))}
      <details>
        <summary>Other numbers, or your own dice</summary>
        {numbers(CHANGES.filter((each) => !first.includes(each) && !usual.includes(each)))}
        <OwnDice dice={dice} set={(faces) => begin({ ...task, dice: faces })} />
      </details>
    </>
  );
}

function Attack({ table, task, target }: Props & { target: number }): JSX.Element {
  const { map, line, begin } = table;
  const { side, number: blip, weapon = null, changes, dice } = task;
  const { answer: sights, isFresh } = useAnswer(table, { type: 'sights', blip, target, weapon, changes });
  const anew = { kind: 'attack', side, number: blip, target, changes: {} } as const;
  const enemy = map.counters[opposite(side)]?.[target - 1]?.units.join(' + ') ?? null;
  const heading = {
    title: dotted(`${counterWords(side, blip)} attacks ${counterWords(opposite(side), target)}`, enemy),
    colour: COLOURS[side],
  };
  const order =
    isFresh && sights?.expected && weapon ? { type: 'attack' as const, blip, target, weapon, changes, dice } : null;
  const actions = (
    <>
      {weapon && (
        <Send line={line} tone="go" order={order} after={() => afterRolling(table, blip)}>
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
      {sights?.weaponGroups.length === 0 && !weapon && <p>{sights.obstacle}</p>}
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

export function attackMode(table: DeckTable, task: Attacking, gestures: Gestures): Mode {
  const { side, number, target } = task;
  const targets = target ? [target] : targetsOf(table.map, task).map((each) => each.number);
  return {
    gestures,
    overlay: <LinesOfFire table={table} side={side} blip={number} targets={targets} />,
    panel: target ? (
      <Attack key={`${task.number} ${target}`} table={table} task={task} target={target} />
    ) : (
      <Targets table={table} task={task} />
    ),
  };
}
