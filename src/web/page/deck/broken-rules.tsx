import type { JSX } from 'preact';
import { isSightChecked } from '../../../rules/skirmish/sight.ts';
import type { Query } from '../../orders.ts';
import { useAnswer } from './asking.ts';
import type { DeckTable } from './table.ts';

/** At this pace a long drag stays within what a page may send in a minute. */
const REST_MS = 250;

interface Props {
  readonly table: DeckTable;
  readonly action: (Query & { type: 'check' })['action'];
}

/** What the core finds wrong with a move or a door's working, if anything. */
export function BrokenRules({ table, action }: Props): JSX.Element | null {
  const { answer, isFresh } = useAnswer(table, { type: 'check', action }, REST_MS);
  if (!answer || !isFresh) return null;
  return (
    <p class="warning">
      {answer} {isSightChecked(table.map.mission) && 'It needs the other side’s Accept.'}
    </p>
  );
}
