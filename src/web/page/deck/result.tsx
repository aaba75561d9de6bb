import type { JSX } from 'preact';
import { orderWords } from '../../../messages/orders/names.ts';
import { Button, Card } from '../controls.tsx';
import { Groups, Words } from '../words.tsx';
import { useAnswer } from './asking.ts';
import { unitOf } from './offers.tsx';
import type { DeckTable, Reading } from './table.ts';

export function diceOf(step: number): Reading {
  return { kind: 'result', of: { type: 'dice', step }, showsDice: true };
}

/** An order that waits for an Accept has no result yet. */
export function afterRolling({ line, begin }: DeckTable, blip: number): void {
  const step = line.state.reply?.rolledAt;
  begin(step === undefined ? null : { kind: 'result', of: { type: 'dice', step }, blip });
}

/** The best guess at what the unit that has just acted does next. */
function Next({ table: { map, player, begin }, blip }: { table: DeckTable; blip: number }): JSX.Element | null {
  const unit = player && unitOf(map, player, blip);
  if (!unit) return null;
  const [order] = unit.listed;
  if (unit.yetTo.includes('consolidate')) {
    return (
      <Button tone="go" press={() => begin({ kind: 'counter', side: player, number: blip })}>
        Consolidate
      </Button>
    );
  }
  return order && unit.yetTo.length > 0 ? (
    <Button tone="go" press={() => begin({ kind: 'order', order })}>
      {orderWords(order)}
    </Button>
  ) : null;
}

export function Result({ table, task }: { readonly table: DeckTable; readonly task: Reading }): JSX.Element {
  const { begin } = table;
  const { of, blip, showsDice = false } = task;
  const { answer } = useAnswer(table, of);
  const actions = (
    <>
      {blip !== undefined && <Next table={table} blip={blip} />}
      <Button pressed={showsDice} press={() => begin({ ...task, showsDice: !showsDice })}>
        Dice
      </Button>
      <Button press={() => begin(null)}>Close</Button>
    </>
  );
  return (
    <Card title={answer?.result.headline ?? '…'} colour="var(--warning)" actions={actions}>
      {answer && (showsDice ? <Groups groups={answer.dice} /> : <Words lines={answer.result.lines} />)}
    </Card>
  );
}
