import { type Attack, PLAIN_ATTACK } from '../attacks/attack.ts';
import { rollAttack } from '../attacks/roll.ts';
import { effectsOfGroup } from '../attacks/target.ts';
import { conditionsAround, struckIn } from '../attacks/troop-target.ts';
import { sees } from '../geometry/sight.ts';
import { distanceBetween, INCH, type Spot } from '../geometry/spot.ts';
import { type BySide, bySide, SIDES, type Side } from '../side.ts';
import type { Loss } from '../units/harm.ts';
import { lossesFrom } from '../units/model-groups.ts';
import { modelsIn } from '../units/troop.ts';
import type { Battle } from './battle.ts';
import { hasUnseen, inPlay } from './blip.ts';
import { destructionOf } from './blip-actions.ts';
import { fieldOf } from './board.ts';
import { floorIn } from './forced-moves.ts';
import { type Party, spotOfParty } from './party.ts';
import type { Resolution } from './resolution.ts';
import { statusOf } from './status.ts';
import { placedOn, tabletopOf } from './tabletop.ts';
import { troopOf } from './troops.ts';

// Explosions that nobody aims: which counters one catches, and its hits on them.

/** How many models a Large Blast or a Template is taken to cover. */
export const LARGE_BLAST = 4;

export type Hit = Pick<Attack, 'strength' | 'ap'>;

/** As a vehicle's. */
export const EXPLOSION: Hit = { strength: 8, ap: null };

/** A hidden blip that has no models left is taken off, unnamed. */
export function removeIfEmpty(play: Resolution, side: Side, number: number): void {
  const deal = play.state.deals[side];
  const blip = deal?.blips[number - 1];
  if (deal && blip && inPlay(blip) && !play.party(side, number)) play.add(destructionOf(side, deal, blip));
}

/** The counters that a blast `covers`. Walls and shut doors shelter a counter. */
export function caughtInBlast(battle: Battle, from: Spot, covers: (spot: Spot) => boolean): BySide<number[]> {
  const floor = floorIn(battle);
  return bySide((side) =>
    placedOn(tabletopOf(battle), side).flatMap(({ number, spot }) =>
      floor && covers(spot) && sees(floor, from, spot) ? number : [],
    ),
  );
}

/** A unit whose cards lack numbers is left to its owner. */
export function rollBlast(play: Resolution, caught: BySide<readonly number[]>, hit: Hit): void {
  const field = fieldOf(play.state.mission);
  const hurt: { readonly party: Party; readonly losses: readonly Loss[] }[] = [];
  for (const party of SIDES.flatMap((side) => caught[side].flatMap((blip) => play.party(side, blip) ?? []))) {
    const { side } = party;
    const blip = party.blip.number;
    const troop = troopOf(play.state, party);
    const struck = struckIn(troop, 0, { turn: field.turn });
    if (!struck.ok) continue;
    const { target, falling } = struck.value;
    const count = Math.min(LARGE_BLAST, modelsIn(troop));
    const conditions = conditionsAround(troop, field);
    const roll = rollAttack(play.botsDice, { ...PLAIN_ATTACK, ...hit, count, target, conditions });
    const losses = lossesFrom(falling, roll.harm);
    play.add({ type: 'blastSuffered', side, blip, step: play.step, inSight: !hasUnseen(party.blip), roll });
    play.lose(side, blip, losses);
    removeIfEmpty(play, side, blip);
    hurt.push({ party, losses });
  }
  for (const { party, losses } of hurt) explodeDeflectors(play, party, losses);
}

/** Its own unit and those locked with it stand next to the model, wherever their markers are. */
function explode(play: Resolution, party: Party): void {
  const { side, blip } = party;
  const reach = play.botsDice.roll(6);
  const from = spotOfParty(play.state.mission, party);
  const near = from && caughtInBlast(play.state, from, (spot) => distanceBetween(from, spot) <= reach.face * INCH);
  const caught = bySide((each) => {
    const touching = each === side ? [blip.number] : statusOf(blip).lockedWith;
    const standing = touching.filter((number) => play.party(each, number));
    return [...new Set([...standing, ...(near?.[each] ?? [])])].sort((a, b) => a - b);
  });
  play.add({ type: 'modelExploded', side, blip: blip.number, reach, caught });
  rollBlast(play, caught, EXPLOSION);
}

/**
 * Each model with an atomantic deflector explodes as it is slain. `party` is the unit as it stood before these losses.
 * A model that is unseen does not, since a hidden unit's rules affect no other.
 */
export function explodeDeflectors(play: Resolution, party: Party, losses: readonly Loss[]): void {
  const seen = party.blip.state === 'revealed' ? (party.blip.sighting?.units ?? []) : [];
  for (const { unit, kind, slain } of losses) {
    const group = party.groups.find((each) => each.unit.id === unit && each.index === kind);
    if (slain === 0 || !group || !seen.includes(unit) || !effectsOfGroup(group).deflects) continue;
    for (let model = 0; model < slain; model++) explode(play, party);
  }
}
