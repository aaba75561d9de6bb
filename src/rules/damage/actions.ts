import type { Hits } from '../attacks/hazards.ts';
import type { Cases } from '../cases.ts';
import type { Area } from '../deck/plan.ts';
import type { Quadrant } from '../geometry/compass.ts';
import type { Spot } from '../geometry/spot.ts';
import { tidyName } from '../names.ts';
import { refuse } from '../result.ts';
import type { InPlay } from '../skirmish/battle.ts';
import { chooseQuadrant, nameVent, scatterTemplates } from './follow-ups.ts';
import { hitAgain, hitBlip } from './hidden-hits.ts';
import { type HazardOrder, sufferHazard, sufferHazards } from './hits.ts';
import { type BlastOrder, takeHits, testBlast, testJump } from './open-rolls.ts';
import type { DamageDecision } from './refusal.ts';
import type { DamagedBattle } from './ship-state.ts';
import { placeTemplates } from './templates.ts';
import { vent } from './vents.ts';

export type DamageAction = Readonly<
  | { type: 'scatterTemplates' | 'sufferHazards' }
  | { type: 'placeTemplates'; spots: readonly Spot[] }
  | { type: 'chooseQuadrant'; quadrant: Quadrant }
  | { type: 'nameVent'; turn: number; name: string }
  | { type: 'ventArea'; area: Area; turn: number | null }
  | { type: 'takeHits'; hits: Hits }
  | { type: 'hitBlip'; blip: number; hits: Hits }
  | { type: 'hitAgain'; blip: number }
  | ({ type: 'sufferHazard' } & HazardOrder)
  | ({ type: 'testBlast' } & BlastOrder)
  | { type: 'testJump'; models: number }
>;

export const DAMAGE_ACTIONS: Cases<DamageAction, 'type', DamageDecision, [InPlay<DamagedBattle>]> = {
  scatterTemplates: (_, { game, me, dice }) => scatterTemplates(game, me, dice),
  placeTemplates: ({ spots }, { game, me, dice }) => placeTemplates(game, me, spots, dice),
  chooseQuadrant: ({ quadrant }, { game }) => chooseQuadrant(game, quadrant),
  nameVent: ({ name, turn }, { game }) =>
    tidyName(name) ? nameVent(game, turn, game.step + 1) : refuse({ reason: 'blankName' }),
  ventArea: ({ area, turn }, { game }) => vent(game, area, turn),
  takeHits: ({ hits }, { game, me, dice }) => takeHits(game.mission, me, hits, dice),
  hitBlip: ({ blip, hits }, { game, me, dice }) => hitBlip(game, me, blip, hits, dice),
  hitAgain: ({ blip }, { game, me }) => hitAgain(game, me, blip),
  sufferHazard: (order, table) => sufferHazard(table.game, table.me, order, table),
  sufferHazards: (_, table) => sufferHazards(table),
  testBlast: (order, { me, dice }) => testBlast(me, order, dice),
  testJump: ({ models }, { me, dice }) => testJump(me, models, dice),
};
