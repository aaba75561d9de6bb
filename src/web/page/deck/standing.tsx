import type { JSX } from 'preact';
import { counterWords } from '../../../messages/counters/words.ts';
import { REACTION_HELP, REACTION_NAMES } from '../../../messages/orders/names.ts';
import type { Side } from '../../../rules/side.ts';
import { REACTIONS, reactionsOf, type StandingOrders } from '../../../rules/skirmish/standing-orders.ts';
import { Button, Card, Send } from '../controls.tsx';
import { useAnswer } from './asking.ts';
import { toggled } from './offers.tsx';
import type { DeckTable } from './table.ts';

interface Props<Blip = number | null> {
  readonly table: DeckTable;
  readonly standing: StandingOrders;
  /** Null for the whole army. */
  readonly blip: Blip;
}

function MeleeWeapons({ table, standing, blip }: Props<number>): JSX.Element | null {
  const { answer } = useAnswer(table, { type: 'weapons', blip });
  const melee = answer?.filter(({ manner }) => manner === 'fight') ?? [];
  const picked = standing.weapons[blip] ?? [];
  if (melee.length < 2) return null;
  return (
    <>
      <p class="hint">In any combat each model strikes with its best weapon, unless it carries one that you pick.</p>
      <div class="chips">
        {melee.map(({ key, label, bearer }) => (
          <Send
            key={key}
            line={table.line}
            tone="chip"
            pressed={picked.includes(key)}
            order={{ type: 'chooseWeapons', blip, weapons: toggled(picked, key) }}
          >
            {label} <small>{bearer}</small>
          </Send>
        ))}
      </div>
    </>
  );
}

export function Standing({ table, side, standing, blip }: Props & { readonly side: Side }): JSX.Element {
  const { line, begin } = table;
  const set = blip === null ? standing.army : reactionsOf(standing, blip);
  const actions = (
    <>
      {blip !== null && blip in standing.units && (
        <Send line={line} order={{ type: 'setStandingOrders', blip, reactions: null }}>
          Follow the army’s
        </Send>
      )}
      <Button press={() => begin(null)}>Close</Button>
    </>
  );
  return (
    <Card title={`Standing orders: ${blip === null ? 'the army' : counterWords(side, blip)}`} actions={actions}>
      <div class="row">
        {REACTIONS.map((reaction) => (
          <Send
            key={reaction}
            line={line}
            pressed={set.includes(reaction)}
            order={{ type: 'setStandingOrders', blip, reactions: toggled(set, reaction) }}
          >
            {`${REACTION_NAMES[reaction]}: ${set.includes(reaction) ? 'on' : 'off'}`}
          </Send>
        ))}
      </div>
      <div class="words">
        <p>They are secret. Your army makes one Reaction a phase, at its first chance.</p>
        {REACTIONS.map((reaction) => (
          <p key={reaction} class="aside">
            <b>{REACTION_NAMES[reaction]}.</b> {REACTION_HELP[reaction]}.
          </p>
        ))}
      </div>
      {blip !== null && <MeleeWeapons table={table} standing={standing} blip={blip} />}
    </Card>
  );
}
