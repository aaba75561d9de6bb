import type { JSX } from 'preact';
import { counterWords } from '../../../messages/counters/words.ts';
import { orderWords, REACTION_HELP } from '../../../messages/orders/names.ts';
import { COLOURS } from '../../../pictures/svg.ts';
import type { Change } from '../../../rules/attacks/order.ts';
import { LONGEST_CHARGE } from '../../../rules/units/movement.ts';
import type { AttackingOrder, ListedOrder } from '../../../views/orders.ts';
import type { Outlook } from '../../answers.ts';
import { Button, Card, Choose, Send } from '../controls.tsx';
import type { Mode } from '../map-screen.tsx';
import type { Gestures } from '../stage.tsx';
import { Told } from '../words.tsx';
import { useAnswer } from './asking.ts';
import { attackBy } from './attack.tsx';
import { Numbers, OwnDice } from './attack-numbers.tsx';
import { LinesOfFire } from './line-of-fire.tsx';
import { ordersAgainst, toggled, unitOf } from './offers.tsx';
import { afterRolling } from './result.tsx';
import type { DeckTable, Ordering } from './table.ts';

/** Those that the plan cannot know. */
const OF_A_VOLLEY: readonly Change[] = ['cover', 'hits'];
const NOT_GIVEN = -1;
const DISTANCES = Array.from({ length: LONGEST_CHARGE + 1 }, (_, inches) => [inches, `${inches}"`] as const);

interface Props<O = AttackingOrder> {
  readonly table: DeckTable;
  readonly task: Ordering;
  readonly order: O;
}

function headingOf(order: ListedOrder): { title: string; colour: string } {
  return { title: `${counterWords(order.side, order.blip)}: ${orderWords(order)}`, colour: COLOURS[order.side] };
}

/** Whoever carries a weapon that is picked uses it, and every other model uses its best. */
function Weapons({ table: { begin }, task, order, choices }: Props & Pick<Outlook, 'choices'>): JSX.Element | null {
  if (order.type === 'charge' || choices.length < 2) return null;
  const picked = order.weapons ?? [];
  function toggle(key: string): void {
    const keys = toggled(picked, key);
    if (order.type !== 'charge') begin({ ...task, order: { ...order, weapons: keys.length > 0 ? keys : undefined } });
  }
  return (
    <>
      <p class="hint">Each model uses its best weapon, unless it carries one that you pick.</p>
      <div class="chips">
        {choices.map(({ key, name, chosen }) => (
          <Button key={key} tone="chip" pressed={picked.includes(key)} press={() => toggle(key)}>
            {name} {chosen && <small>in use</small>}
          </Button>
        ))}
      </div>
    </>
  );
}

function Alterations({ table, task, order, choices }: Props & Pick<Outlook, 'choices'>): JSX.Element {
  const { begin } = table;
  const { side, blip, target } = order;
  const single =
    order.type !== 'charge' && typeof target === 'number' && attackBy(table, { side, number: blip }, target);
  return (
    <details>
      <summary>{order.type === 'charge' ? 'Your own dice' : 'Choose weapons, or use your own dice'}</summary>
      <Weapons table={table} task={task} order={order} choices={choices} />
      {order.type === 'shoot' && (
        <Numbers
          among={OF_A_VOLLEY}
          changes={order.changes ?? {}}
          lacking={[]}
          mostModels={null}
          set={(changes) => begin({ ...task, order: { ...order, changes } })}
        />
      )}
      <OwnDice dice={task.dice} set={(dice) => begin({ ...task, dice })} />
      {single && <Button press={() => begin(single)}>One weapon at a time</Button>}
    </details>
  );
}

function Previewed({ table, task, order }: Props): JSX.Element {
  const { map, line, begin } = table;
  const { side, blip, target } = order;
  const { answer: outlook, isFresh } = useAnswer(table, { type: 'preview', order });
  const unit = unitOf(map, side, blip);
  const other = ordersAgainst(unit ? [unit] : [], target).find(({ type }) => type !== order.type);
  const given = isFresh && outlook?.expected ? ({ type: 'give', order, dice: task.dice } as const) : null;
  const actions = (
    <>
      <Send line={line} tone="go" order={given} after={() => afterRolling(table, blip)}>
        {map.counters[side]?.[blip - 1]?.state === 'hidden' ? 'Reveal and roll' : 'Roll'}
      </Send>
      {other && <Button press={() => begin({ kind: 'order', order: other })}>{orderWords(other)}</Button>}
      <Button press={() => begin(null)}>Cancel</Button>
    </>
  );
  return (
    <Card {...headingOf(order)} actions={actions}>
      {outlook?.expected ? <Told account={outlook.expected} /> : <p>{outlook?.obstacle}</p>}
      {order.type === 'charge' && (outlook?.needsDistance || order.distance !== undefined) && (
        <Choose
          name="Distance"
          value={order.distance ?? NOT_GIVEN}
          options={[[NOT_GIVEN, 'Pick…'], ...DISTANCES]}
          set={(inches) => begin({ ...task, order: { ...order, distance: inches === NOT_GIVEN ? undefined : inches } })}
        />
      )}
      <Alterations table={table} task={task} order={order} choices={outlook?.choices ?? []} />
    </Card>
  );
}

function Reacting({ table, order }: Props<ListedOrder & { type: 'react' }>): JSX.Element {
  const actions = (
    <>
      <Send line={table.line} tone="go" order={{ type: 'give', order }} after={() => afterRolling(table, order.blip)}>
        Roll
      </Send>
      <Button press={() => table.begin(null)}>Cancel</Button>
    </>
  );
  return (
    <Card {...headingOf(order)} actions={actions}>
      <p>{REACTION_HELP[order.reaction]}. It is your army’s one Reaction of this phase.</p>
    </Card>
  );
}

export function orderMode(table: DeckTable, task: Ordering, gestures: Gestures): Mode {
  const { order } = task;
  return {
    gestures,
    // Those in a combat are marked already, and stand too close for a line.
    overlay: order.type !== 'fight' && (
      <LinesOfFire table={table} side={order.side} blip={order.blip} targets={[order.target]} />
    ),
    panel:
      order.type === 'react' ? (
        <Reacting table={table} task={task} order={order} />
      ) : (
        <Previewed key={headingOf(order).title} table={table} task={task} order={order} />
      ),
  };
}
