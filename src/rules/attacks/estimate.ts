import { type Attack, isDeflecting, nextVictim } from './attack.ts';
import { damageChance, hitChance, woundChances } from './chances.ts';
import { FACES, hitNeeds, woundNeeds } from './needs.ts';

const MEAN_D3 = 2;

function harmOfHit(attack: Attack): number {
  const victim = nextVictim(attack.target, 0);
  if (attack.target.armour !== null) return damageChance(attack, victim);
  const { wounding, killing } = woundChances(attack, woundNeeds(attack), victim, FACES);
  let lost = 0;
  let unsaved = 0;
  for (const [wounds, chance] of wounding.entries()) {
    const kills = killing[wounds] ?? 0;
    const toInstantDeath = isDeflecting(victim) ? MEAN_D3 * wounds : victim.wounds;
    lost += chance * Math.min(wounds, victim.wounds) + kills * Math.min(toInstantDeath, victim.wounds);
    unsaved += (chance + kills) * wounds;
  }
  return attack.rules.deflagrate ? lost * (1 + unsaved) : lost;
}

/** The Wounds or Hull Points that an attack would cost a target with no end of models like its first. */
export function estimateHarm(attack: Attack): number {
  const needs = hitNeeds(attack);
  const chance = hitChance(needs);
  const mended = needs?.oneEach ? (attack.bearers ?? 1) * (1 - chance ** (attack.count / (attack.bearers ?? 1))) : 0;
  return (attack.count + mended) * chance * harmOfHit(attack);
}
