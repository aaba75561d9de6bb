import { z } from 'zod';
import type { ClubChange } from '../../rules/club/event.ts';
import { rulings, ship, winner } from './boarding.ts';
import { storedFormat } from './format.ts';
import { scenario } from './mission.ts';
import { bool, die, event, int, ints, perSide, side } from './parts.ts';

const lineup = z.object({ pairings: z.array(perSide(ints)), sittingOut: ints });
const result = z.object({ winner, victoryPoints: perSide(int).nullable() }).nullable();
const request = z.object({ asker: int, table: int, opponents: ints, lineup: lineup.nullable(), at: int });
const mission = z.object({
  scenario,
  goalDie: die.nullable().optional(),
  lead: side.nullable().optional(),
  leadRollOff: z
    .object({ rounds: z.array(perSide(die)), winner: side })
    .nullable()
    .optional(),
});

/** A row of `club_moves`. */
export const CLUB_MOVE_SCHEMA = z.array(
  z.discriminatedUnion('type', [
    event('eventStarted', { ship, rulings, seed: int }),
    event('signedUp', { player: int, side }),
    event('withdrew', { player: int }),
    event('forgotten', { player: int }),
    event('lineupArranged', { lineup }),
    event('closeAsked', { request }),
    event('closeAnswered', { accepted: bool }),
    event('roundCalled', { mission, lineup }),
    event('tableReported', { table: int, result, cargoBlown: bool, by: side.optional() }),
    event('closeWithdrawn', {}),
    event('closedUnanswered', { table: int, at: int }),
    event('correctionProposed', { round: int, table: int, correction: z.object({ side, winner }) }),
    event('resultCorrected', { round: int, table: int, result }),
    event('resultEntered', { round: int, table: int, result }),
    event('eventEnded', {}),
    event('eventCalledOff', {}),
  ]),
);

export const CLUB_CHANGES = storedFormat<typeof CLUB_MOVE_SCHEMA, readonly ClubChange[]>(CLUB_MOVE_SCHEMA);
