import type { Attack, Victim } from './attack.ts';
import { binomial, type HitChances, hitChance, standChance, woundChances } from './chances.ts';
import { countChances } from './gets-hot.ts';
import { type ChancesFor, type Step, type Track, trackOf } from './harm-steps.ts';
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
function rollAll(track: Track, earlyChances: readonly number[], early: Step | null, late: Step): Spread {
  const mostEarly = earlyChances.findLastIndex((chance) => chance >= NEGLIGIBLE);
  const afterDie = dieRoller(track);
  let afterEarly = emptySpread(track).addUnharmed(1);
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
function deflagrated(track: Track, counts: readonly number[], perDie: ChancesFor, perHit: ChancesFor): Spread {
  const saved = track.stepOf((victim) => ({ wounding: perDie(victim).wounding.slice(0, 1), killing: [] }));
  const unsaved = track.stepOf((victim) => ({ ...perDie(victim), wounding: perDie(victim).wounding.with(0, 0) }));
  let due = counts.map(() => emptySpread(track));
  let spare = counts.map(() => emptySpread(track));
  let wounds = 0;
  for (const chance of counts.toReversed()) {
    const next = spare;
    for (const [hits, into] of next.entries()) {
      const same = due[hits];
      const fewer = due[hits - 1];
      into.clear().addUnharmed(hits === 0 ? chance : 0);
      wounds += (same ? saved(same, into) : 0) + (fewer ? unsaved(fewer, into) : 0);
    }
    spare = due;
    due = next;
  }
  const further = track.stepOf(perHit);
  const afterDie = dieRoller(track);
  const spread = due.reduceRight((sum, each) => afterDie(sum, further).add(each, 1), emptySpread(track));
  spread.unsaved += wounds;
  return spread;
}

function harmIn({ modelAt }: Track, { chances, unsaved }: Spread): ExpectedHarm {
  const slain = chances.reduce((sum, chance, total) => sum + chance * (modelAt[total] ?? 0), 0);
  return { unsaved, slain, wipedOut: chances.at(-1) ?? 0 };
}

/** Against an Armour Value. `through` is the chance that one hit costs that vehicle a Hull Point. */
export function expectDamage(attack: Attack, through: (victim: Victim) => number): ExpectedHarm {
  const track = trackOf(attack);
  const hits = hitChance(hitNeeds(attack));
  const step = track.stepOf((victim) => diluted({ wounding: [0, through(victim)], killing: [] }, hits));
  return harmIn(track, rollAll(track, countChances(attack).toReversed(), null, step));
}

/** Follows the chance of each total of Wounds lost, one die at a time, in the order that the wounds are saved. */
export function expectWounds(attack: Attack): ExpectedHarm {
  const track = trackOf(attack);
  const needs = woundNeeds(attack);
  const hits = hitChance(hitNeeds(attack));
  const counts = countChances(attack);
  const chancesOn = (faces: readonly number[], share: number): ChancesFor => {
    return (victim) => diluted(woundChances(attack, needs, victim, faces), share);
  };
  const perHit = chancesOn(FACES, 1);
  // Among models that save alike, it makes no difference when Deflagrate's hits fall.
  if (attack.rules.deflagrate && !deflagratesAtOnce(attack) && hasMixedSaves(attack))
    return harmIn(track, deflagrated(track, counts, chancesOn(FACES, hits), perHit));

  const follows = attack.rules.deflagrate ? perHit : undefined;
  const murderous = FACES.filter((face) => isMurderous(face, attack, needs));
  const others = FACES.filter((face) => !murderous.includes(face));
  const share = hits * murderous.reduce((total, face) => total + standChance(face, needs), 0);
  const late = track.stepOf(chancesOn(others, hits / (1 - share)), follows);
  if (share === 0) return harmIn(track, rollAll(track, counts.toReversed(), null, late));

  const early = track.stepOf(chancesOn(murderous, hits / share), follows);
  const spread = counts.reduce(
    (all, chance, count) =>
      chance < NEGLIGIBLE ? all : all.add(rollAll(track, binomial(count, share), early, late), chance),
    emptySpread(track),
  );
  return harmIn(track, spread);
}
