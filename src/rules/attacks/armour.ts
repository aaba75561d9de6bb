import { type Dice, type Die, d3, rollMany } from '../dice.ts';
import { type Harm, UNHARMED } from '../units/harm.ts';
import { type Attack, nextVictim } from './attack.ts';
import { type ArmourNeeds, armourNeeds, discountAgainst, hasMixedSaves, saveAgainst } from './needs.ts';
import { hurt, pooled, rollSaves, type Saves } from './wounds.ts';

export interface ArmourHits {
  readonly glancing: number;
  readonly penetrating: number;
}

export interface ArmourDamage {
  readonly kind: 'armour';
  readonly needs: ArmourNeeds;
  /** Each hit's dice lie together. */
  readonly rolls: readonly Die[];
  readonly rerolls: readonly Die[];
  /** The D6 behind each Rending D3. */
  readonly rending: readonly Die[];
  /** Before saves. */
  readonly scored: ArmourHits;
  /** Against glancing hits, then against penetrating ones; and then Shrouded. */
  readonly saves: readonly Saves[];
  readonly unsaved: ArmourHits;
}

type Effect = keyof ArmourHits | null;

/** What one hit's dice add up to, and whether Rending adds a D3. */
export function readPenetration(faces: readonly number[], needs: ArmourNeeds): { total: number; rends: boolean } {
  const total = faces.reduce((a, b) => a + b, needs.dropsLowest ? -Math.min(...faces) : 0);
  return { total, rends: Math.max(...faces) >= (needs.rendsOn ?? 7) };
}

export function effectOf(total: number, { on, onlyGlances, neverGlances, penetratesOn = 0 }: ArmourNeeds): Effect {
  if (total < on) return null;
  return (total === on && !neverGlances) || onlyGlances || total < penetratesOn ? 'glancing' : 'penetrating';
}

function counted(effects: readonly Effect[]): ArmourHits {
  const count = (wanted: Effect): number => effects.filter((effect) => effect === wanted).length;
  return { glancing: count('glancing'), penetrating: count('penetrating') };
}

/** Where the vehicles' saves differ, each hit is saved by the one that it falls on. */
function resistHits(
  dice: Dice,
  attack: Attack,
  hits: readonly Effect[],
  from: Harm,
): { saves: Saves[]; failed: Effect[]; harm: Harm } {
  const failed: Effect[] = [];
  let saves: Saves[] = [];
  let harm = from;
  for (const batch of hasMixedSaves(attack) ? hits.map((hit) => [hit]) : [hits]) {
    const victim = nextVictim(attack.target, harm.slain);
    const saved = rollSaves(dice, batch, () => saveAgainst(attack, victim, false));
    const discounted = rollSaves(dice, saved.failed, () => discountAgainst(attack, victim, false));
    saves = [...saved.saves, ...discounted.saves].reduce(pooled, saves);
    failed.push(...discounted.failed);
    harm = discounted.failed.reduce((before) => hurt(attack.target.models, before, 1, false), harm);
  }
  return { saves, failed, harm };
}

export function rollPenetration(
  dice: Dice,
  attack: Attack,
  hits: number,
  from = UNHARMED,
): { damage: ArmourDamage; harm: Harm } {
  const needs = armourNeeds(attack);
  const rending: Die[] = [];
  const attempt = (count: number): { rolls: Die[]; effects: Effect[] } => {
    const rolls = Array.from({ length: count }, () => rollMany(dice, needs.dice));
    const effects = rolls.map((rolled) => {
      const { total, rends } = readPenetration(
        rolled.map(({ face }) => face),
        needs,
      );
      const extra = rends ? dice.roll(6) : null;
      if (extra) rending.push(extra);
      return effectOf(total + (extra ? d3(extra) : 0), needs);
    });
    return { rolls: rolls.flat(), effects };
  };
  const first = attempt(hits);
  const second = attempt(needs.rerollsFailures ? first.effects.filter((effect) => !effect).length : 0);
  const effects = [...first.effects, ...second.effects].filter((effect) => effect !== null).sort();
  const { saves, failed, harm } = resistHits(dice, attack, effects, from);
  const thrown = { rolls: first.rolls, rerolls: second.rolls, rending };
  return {
    damage: { kind: 'armour', needs, ...thrown, scored: counted(effects), saves, unsaved: counted(failed) },
    harm,
  };
}
