import type { Attack, Victim } from './attack.ts';
import { binomial, type HitChances, hitChance, standChance, woundChances } from './chances.ts';
import { countChances } from './gets-hot.ts';
import { type ChancesFor, NEGLIGIBLE, type Spread, type Step, type Track, trackOf } from './harm-steps.ts';
import { deflagratesAtOnce, FACES, hasMixedSaves, hitNeeds, isMurderous, woundNeeds } from './needs.ts';

export interface ExpectedHarm {
  readonly unsaved: number;
  /** Before any are lost to the void. */
  readonly slain: number;
  /** The chance that no model is left. */
  readonly wipedOut: number;
}

/** A spread, and the unsaved wounds to expect on the way to it. */
interface Tally {
  readonly spread: Spread;
  readonly unsaved: number;
}

function emptyTally({ modelAt }: Track): Tally {
  return { spread: new Float64Array(modelAt.length), unsaved: 0 };
}

function unharmed(track: Track): Tally {
  return { spread: emptyTally(track).spread.fill(1, 0, 1), unsaved: 0 };
}

/** `spare` is written over. */
function afterDie({ spread, unsaved }: Tally, step: Step, spare: Spread): Tally {
  return { spread: spare, unsaved: unsaved + step(spread, spare.fill(0)) };
}

/** Adds a share of `more` into `tally`'s own spread. */
function withShare({ spread, unsaved }: Tally, more: Tally, share: number): Tally {
  if (share < NEGLIGIBLE) return { spread, unsaved };
  for (let total = 0; total < spread.length; total++)
    spread[total] = (spread[total] ?? 0) + share * (more.spread[total] ?? 0);
  return { spread, unsaved: unsaved + share * more.unsaved };
}

/**
 * Rolls the dice, of which some take the `early` step before the rest take the `late` one. `earlyChances` gives the
 * chance that none, one and so on up to all are early. With no `early` step, those dice do nothing.
 */
function rollAll(track: Track, earlyChances: readonly number[], early: Step | null, late: Step): Tally {
  const mostEarly = earlyChances.findLastIndex((chance) => chance >= NEGLIGIBLE);
  let afterEarly = unharmed(track);
  let tally = emptyTally(track);
  let spare = emptyTally(track).spread;
  const advance = (from: Tally, step: Step): Tally => {
    const after = afterDie(from, step, spare);
    spare = from.spread;
    return after;
  };
  // A case joins the tally when as many rounds are left as it has late dice, so all the cases share those rounds.
  for (const [count, chance] of earlyChances.entries()) {
    tally = withShare(advance(tally, late), afterEarly, chance);
    if (early && count < mostEarly) afterEarly = advance(afterEarly, early);
  }
  return tally;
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
function deflagrated(track: Track, counts: readonly number[], perDie: ChancesFor, perHit: ChancesFor): Tally {
  const saved = track.stepOf((victim) => ({ wounding: perDie(victim).wounding.slice(0, 1), killing: [] }));
  const unsaved = track.stepOf((victim) => ({ ...perDie(victim), wounding: perDie(victim).wounding.with(0, 0) }));
  let due: Spread[] = [];
  let wounds = 0;
  for (const chance of counts.toReversed()) {
    const next = Array.from({ length: due.length + 1 }, () => emptyTally(track).spread);
    for (const [hits, spread] of due.entries())
      wounds += saved(spread, next[hits] ?? spread) + unsaved(spread, next[hits + 1] ?? spread);
    next[0]?.fill((next[0][0] ?? 0) + chance, 0, 1);
    due = next;
  }
  const further = track.stepOf(perHit);
  return due.reduceRight<Tally>(
    (tally, spread) => withShare(afterDie(tally, further, emptyTally(track).spread), { spread, unsaved: 0 }, 1),
    { ...emptyTally(track), unsaved: wounds },
  );
}

function harmIn({ modelAt }: Track, { spread, unsaved }: Tally): ExpectedHarm {
  const slain = spread.reduce((sum, chance, total) => sum + chance * (modelAt[total] ?? 0), 0);
  return { unsaved, slain, wipedOut: spread.at(-1) ?? 0 };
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
  const tally = counts.reduce(
    (all, chance, count) =>
      chance < NEGLIGIBLE ? all : withShare(all, rollAll(track, binomial(count, share), early, late), chance),
    emptyTally(track),
  );
  return harmIn(track, tally);
}
