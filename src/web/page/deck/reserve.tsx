import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Side } from '../../../rules/side.ts';
import { inPlay } from '../../../rules/skirmish/blip.ts';
import { Button, Card, Send } from '../controls.tsx';
import { toggled } from './offers.tsx';
import type { DeckTable } from './table.ts';

export function Reserve({ table, side }: { readonly table: DeckTable; readonly side: Side }): JSX.Element {
  const { map, line, begin } = table;
  const [blips, pick] = useState<readonly number[]>(map.mission.setup.reserves[side] ?? []);
  const close = (): void => begin(null);
  const actions = (
    <>
      <Send
        line={line}
        tone="go"
        order={{ type: 'holdInReserve', blips: blips.toSorted((a, b) => a - b) }}
        after={close}
      >
        {`Hold ${blips.length || 'none'} back`}
      </Send>
      <Button press={close}>Cancel</Button>
    </>
  );
  return (
    <Card title="Hold about half your units in reserve" actions={actions}>
      <div class="chips">
        {map.counters[side]?.filter(inPlay).map(({ number, units }) => (
          <Button key={number} tone="chip" pressed={blips.includes(number)} press={() => pick(toggled(blips, number))}>
            <b>{number}</b> {units.join(' + ')}
          </Button>
        ))}
      </div>
    </Card>
  );
}
