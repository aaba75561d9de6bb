import type { Harm } from '../units/harm.ts';
import type { Attack, Target } from './attack.ts';
import { binomial, damageChance, type HitChances, hitChance, standChance, woundChances } from './chances.ts';
import { countChances } from './gets-hot.ts';
import { type ChancesFor, type Step, type Track, trackOf } from './harm-steps.ts';
import { masterCraftedChances } from './master-crafted.ts';
import { deflagratesAtOnce, FACES, hasMixedSaves, hitNeeds, isMurderous, woundNeeds } from './needs.ts';
import { NEGLIGIBLE, Spread } from './spread.ts';

export interface ExpectedHarm {
  readonly unsaved: number;
  /** Before any are lost to the void. */
  readonly slain: number;
  /** The chance that no model is left. */
  readonly wipedOut: number;
}

function emptySpread({ modelAt }: Track): Spread {
  return new Spread(modelAt.length);
}

/** Gives the spread after one more die. It writes over the spread that it was given the time before. */
function dieRoller(track: Track): (from: Spread, step: Step) => Spread {
  let spare = emptySpread(track);
  return (from, step) => {
    const into = spare.clear();
    into.unsaved = from.unsaved + step(from, into);
    spare = from;
    return into;
  };
}

/**
 * Rolls the dice, of which some take the `early` step before the rest take the `late` one. `earlyChances` gives the
 * chance that none, one and so on up to all are early. With no `early` step, those dice do nothing.
 */
function rollAll(track: Track, from: Spread, earlyChances: readonly number[], early: Step | null, late: Step): Spread {
  const mostEarly = earlyChances.findLastIndex((chance) => chance >= NEGLIGIBLE);
  const afterDie = dieRoller(track);
  let afterEarly = early ? emptySpread(track).add(from, 1) : from;
  let spread = emptySpread(track);
  // A case joins the spread when as many rounds are left as it has late dice, so all the cases share those rounds.
  for (const [count, chance] of earlyChances.entries()) {
    spread = afterDie(spread, late).add(afterEarly, chance);
    if (early && count < mostEarly) afterEarly = afterDie(afterEarly, early);
  }
  return spread;
}

/** A hit's chances, `share` of the time, and no wound the rest of it. */
function diluted({ wounding, killing }: HitChances, share: number): HitChances {
  const harmful = [...wounding.slice(1), ...killing].reduce((total, chance) => total + chance * share, 0);
  return {
    wounding: wounding.map((chance, unsaved) => (unsaved === 0 ? 1 - harmful : chance * share)),
    killing: killing.map((chance) => chance * share),
  };
}

/** Deflagrate's hits wait for all the others, so a spread is kept for each number of them that is due. */
function deflagrating(track: Track, perDie: ChancesFor, perHit: ChancesFor): Strike {
  const saved = track.stepOf((victim) => ({ wounding: perDie(victim).wounding.slice(0, 1), killing: [] }));
  const unsaved = track.stepOf((victim) => ({ ...perDie(victim), wounding: perDie(victim).wounding.with(0, 0) }));
  const further = track.stepOf(perHit);
  return (from, counts) => {
    let due = counts.map(() => emptySpread(track));
    let spare = counts.map(() => emptySpread(track));
    let wounds = 0;
    for (const chance of counts.toReversed()) {
      const next = spare;
      for (const [hits, into] of next.entries()) {
        const same = due[hits];
        const fewer = due[hits - 1];
        into.clear().add(from, hits === 0 ? chance : 0);
        wounds += (same ? saved(same, into) : 0) + (fewer ? unsaved(fewer, into) : 0);
      }
      spare = due;
      due = next;
    }
    const afterDie = dieRoller(track);
    const spread = due.reduceRight((sum, each) => afterDie(sum, further).add(each, 1), emptySpread(track));
    spread.unsaved += wounds;
    return spread;
  };
}

/**
 * Gives how a target may stand after an attack, from how it may stand before, and the chance of each number of dice.
 * Its `unsaved` are this attack's alone.
 */
export type Strike = (from: Spread, counts: readonly number[]) => Spread;

/** The chance of each number of an attack's dice, from none up. A Master-crafted weapon's have already hit. */
export function countsOf(attack: Attack): readonly number[] {
  return masterCraftedChances(attack)?.hits ?? countChances(attack);
}

/** Follows the chance of each total of Wounds lost, one die at a time, in the order that the wounds are saved. */
function woundsOn(track: Track, attack: Attack, hits: number): Strike {
  const needs = woundNeeds(attack);
  const chancesOn = (faces: readonly number[], share: number): ChancesFor => {
    return (victim) => diluted(woundChances(attack, needs, victim, faces), share);
  };
  const perHit = chancesOn(FACES, 1);
  // Among models that save alike, it makes no difference when Deflagrate's hits fall.
  if (attack.rules.deflagrate && !deflagratesAtOnce(attack) && hasMixedSaves(attack))
    return deflagrating(track, chancesOn(FACES, hits), perHit);

  const follows = attack.rules.deflagrate ? perHit : undefined;
  const murderous = FACES.filter((face) => isMurderous(face, attack, needs));
  const others = FACES.filter((face) => !murderous.includes(face));
  const share = hits * murderous.reduce((total, face) => total + standChance(face, needs), 0);
  const late = track.stepOf(chancesOn(others, hits / (1 - share)), follows);
  if (share === 0) return (from, counts) => rollAll(track, from, counts.toReversed(), null, late);

  const early = track.stepOf(chancesOn(murderous, hits / share), follows);
  return (from, counts) =>
    counts.reduce(
      (all, chance, count) =>
        chance < NEGLIGIBLE ? all : all.add(rollAll(track, from, binomial(count, share), early, late), chance),
      emptySpread(track),
    );
}

function damageOn(track: Track, attack: Attack, hits: number): Strike {
  const step = track.stepOf((victim) => diluted({ wounding: [0, damageChance(attack, victim)], killing: [] }, hits));
  return (from, counts) => rollAll(track, from, counts.toReversed(), null, step);
}

/** It can be used again and again, with any number of dice. */
export function strikeOf(attack: Attack): Strike {
  const track = trackOf(attack);
  const needs = hitNeeds(attack);
  const strike = (attack.target.armour === null ? woundsOn : damageOn)(
    track,
    attack,
    needs?.oneEach ? 1 : hitChance(needs),
  );
  return (from, counts) => {
    if (from.unsaved === 0) return strike(from, counts);
    const start = emptySpread(track).add(from, 1);
    start.unsaved = 0;
    return strike(start, counts);
  };
}

export function woundsLeftIn({ models }: Target): number {
  return models.reduce((total, { wounds }) => total + wounds, 0);
}

export function unharmed(target: Target, chance = 1): Spread {
  return new Spread(woundsLeftIn(target) + 1).addAt(0, chance);
}

/** What it is to have lost so many Wounds in all. */
export function harmAt({ models }: Target, total: number): Harm {
  let wounds = total;
  for (const [slain, model] of models.entries()) {
    if (wounds < model.wounds) return { slain, wounds };
    wounds -= model.wounds;
  }
  return { slain: models.length, wounds: 0 };
}

export function totalOf(target: Target, { slain, wounds }: Harm): number {
  return woundsLeftIn({ ...target, models: target.models.slice(0, slain) }) + wounds;
}

export function expectHarm(attack: Attack): ExpectedHarm {
  const { chances, unsaved } = strikeOf(attack)(unharmed(attack.target), countsOf(attack));
  const { modelAt } = trackOf(attack);
  const slain = chances.reduce((sum, chance, total) => sum + chance * (modelAt[total] ?? 0), 0);
  return { unsaved, slain, wipedOut: chances.at(-1) ?? 0 };
}
