import { BARE_HANDS, typeLineOf } from '../rules/attacks/weapon-groups.ts';
import type { Move } from '../rules/campaign/events.ts';
import { undoneSteps } from '../rules/campaign/game.ts';
import { findEvent } from '../rules/result.ts';
import { opposite, type Side } from '../rules/side.ts';
import type { AttackMade } from '../rules/skirmish/attack-events.ts';
import { seenIn } from '../rules/skirmish/blip.ts';
import type { Weapon } from '../rules/units/card.ts';
import { type UnitCard, unitCard } from './card.ts';
import type { GameRecord } from './record.ts';

// What identifies a unit beside its name. Only a post that the bot can edit later may show any of it.

export interface SightedAttack extends Omit<AttackMade, 'army' | 'unit' | 'revision' | 'weapon' | 'used' | 'spent'> {
  readonly weapon: Weapon;
  readonly notApplied: readonly string[];
}

/** The attacks among these moves whose two blips have kept their names ever since. */
export function sightedAttacks({ game, directory }: GameRecord, moves: readonly Move[]): SightedAttack[] {
  const undone = undoneSteps(moves);
  return moves.flatMap(({ step, events }) => {
    const made = findEvent(events, 'attackMade');
    if (!made || undone.has(step) || game.finish) return [];
    const { type: _, used: __, spent: ___, army, unit, revision, weapon: index, ...attack } = made;
    const firers = game.deals[made.side]?.blips[made.blip - 1]?.sighting;
    const enemy = game.deals[opposite(made.side)]?.blips[made.target - 1]?.sighting;
    if (!firers?.units.includes(unit) || !enemy || Math.max(firers.step, enemy.step) > made.step) return [];
    const card = directory.card(army, unit, revision)?.card;
    const weapon = card && (index === null ? BARE_HANDS : card.weapons[index]);
    return weapon ? [{ ...attack, weapon, notApplied: typeLineOf(weapon).notApplied }] : [];
  });
}

export interface CardSighting {
  readonly side: Side;
  readonly blip: number;
  /** The step that revealed it. A later sighting does not bring the cards back. */
  readonly step: number;
}

export function sightedCards({ game, directory }: GameRecord, { side, blip: number, step }: CardSighting): UnitCard[] {
  const deal = game.deals[side];
  const blip = deal?.blips[number - 1];
  if (!deal || blip?.sighting?.step !== step || game.finish) return [];
  return seenIn(deal, blip).map((unit) => unitCard(directory, deal, unit));
}
