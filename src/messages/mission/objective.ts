import { eventTableOf } from '../../rules/campaign/format.ts';
import type { Blast } from '../../rules/mission/mission.ts';
import { explodes } from '../../rules/mission/objectives.ts';
import type { PublicEvent } from '../../views/log.ts';
import type { PublicView } from '../../views/public.ts';
import { type Message, message } from '../message.ts';
import { nextMoves } from '../next-moves.ts';
import { count, faces, lines, listOf, small } from '../text.ts';
import { inForce } from './effects.ts';

function cascadeWords({ dice, markers }: Extract<Blast, { rule: 'cascadeFailure' }>): string {
  const [own, ...chain] = dice;
  if (!own || !explodes(own)) return `Cascade Failure: rolled ${faces(dice)}. It does not explode.`;
  const spread =
    markers > 0
      ? `**${count(markers, 'more marker explodes', 'more markers explode')}**${markers > 1 ? ', each the nearest to the last' : ''}`
      : 'the chain stops';
  return lines(
    `Cascade Failure: rolled ${faces([own])}. **It explodes**, as a vehicle does.`,
    chain.length > 0 && `For the nearest left, rolled ${faces(chain)}: ${spread}.`,
  );
}

export function blastWords({ rulings, format }: PublicView, blast: Blast): string {
  switch (blast.rule) {
    case 'cascadeFailure':
      return cascadeWords(blast);
    case 'containmentFailure':
      return lines(
        `Containment Failure: a flame template from it to **${blast.clock} o’clock**, at **Strength ${blast.strength.face}, AP ${blast.ap.face}**.`,
        small(`Rolled ${faces([blast.strength, blast.ap])}. 12 o’clock points away from the Attacker.`),
      );
    case 'explosiveCargo': {
      const whole = eventTableOf(format) ? 'event' : format.kind === 'campaign' ? 'campaign' : 'mission';
      const until = rulings.cargo === 'campaign' ? whole : 'mission';
      return `Explosive Cargo: damage is rolled on **three dice, dropping the lowest**, for the rest of this ${until} (ruling).`;
    }
  }
}

export function objectiveWords(view: PublicView, entries: readonly PublicEvent[]): string {
  const destroyed = entries.find((entry) => entry.type === 'objectiveDestroyed');
  const traced = entries.flatMap((entry) => (entry.type === 'cascadeTraced' ? [entry.number] : []));
  const taken = traced.length > 0 && `The cascade took ${traced.length === 1 ? 'marker' : 'markers'} ${listOf(traced)}`;
  const switchedOn = entries.some(({ type }) => type === 'conditionsSet');
  return destroyed
    ? lines(
        destroyed.blast?.rule === 'explosiveCargo'
          ? '## The ammunition lift is destroyed'
          : `## Objective ${destroyed.number} destroyed`,
        destroyed.blast && blastWords(view, destroyed.blast),
        taken && `${taken}.`,
        `Superstructure Failure: ${switchedOn ? '**Catastrophic Damage starts next turn.**' : 'damage rolls get worse.'}`,
      )
    : lines(`## ${taken}`, small('It was already counted, and needs no roll of its own.'));
}

export function objectiveMessage(view: PublicView, entries: readonly PublicEvent[]): Message {
  return message('attacker', objectiveWords(view, entries), inForce(view), ...nextMoves(view, 'other'));
}
