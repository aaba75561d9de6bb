import { useEffect, useState } from 'preact/hooks';
import type { Answers } from '../../answers.ts';
import type { Query } from '../../orders.ts';
import type { DeckTable } from './table.ts';

interface Heard<Answer> {
  readonly answer: Answer | null;
  /** False while it is the answer to an earlier question, or about an earlier table. */
  readonly isFresh: boolean;
}

/**
 * Asks the referee, and again whenever the table changes. The last answer stands meanwhile, so nothing flickers.
 * A question that changes under a moving thumb is asked only once it has stood for `restMs`.
 */
export function useAnswer<Q extends Query>({ line, map }: DeckTable, query: Q, restMs = 0): Heard<Answers[Q['type']]> {
  const key = JSON.stringify(query);
  const [heard, hear] = useState<{ key: string; map: DeckTable['map']; answer: Answers[Q['type']] } | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => line.ask(query, (answer) => hear({ key, map, answer })), restMs);
    return () => clearTimeout(timer);
  }, [key, map]);
  return { answer: heard?.answer ?? null, isFresh: heard?.key === key && heard.map === map };
}
