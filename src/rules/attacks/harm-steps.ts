import { type Attack, nextVictim, type Victim } from './attack.ts';
import type { HitChances } from './chances.ts';
import { NEGLIGIBLE, type Spread } from './spread.ts';

/** Adds what one die makes of a spread `into` another, and gives the unsaved wounds to expect of that die. */
export type Step = (from: Spread, into: Spread) => number;

export type ChancesFor = (victim: Victim) => HitChances;

/** The chance of each total, from 0 up, on so many D3s. */
function d3Totals(dice: number): number[] {
  if (dice === 0) return [1];
  const fewer = d3Totals(dice - 1);
  return Array.from({ length: 3 * dice + 1 }, (_, total) =>
    [1, 2, 3].reduce((chance, face) => chance + (fewer[total - face] ?? 0) / 3, 0),
  );
}

/** Where a unit may stand after some hits: on which model, with how many Wounds lost, and how likely that is. */
interface Outcome {
  readonly model: number;
  readonly lost: number;
  chance: number;
}

/** What one die does to a unit that stands at one total. */
interface Ends {
  /** Each as so many more than that total, the likeliest first. */
  readonly totals: Int32Array;
  readonly chances: Float64Array;
  readonly furthest: number;
  readonly unsaved: number;
}

export interface Track {
  /** For each total, the model that is next; past the last, their number. */
  readonly modelAt: readonly number[];
  /** With `follows`, each unsaved wound brings one more hit of those chances before the next die. */
  stepOf(chancesFor: ChancesFor, follows?: ChancesFor): Step;
}

function remembered(chancesFor: ChancesFor): ChancesFor {
  const known = new Map<Victim, HitChances>();
  return (victim) => {
    const chances = known.get(victim) ?? chancesFor(victim);
    known.set(victim, chances);
    return chances;
  };
}

/** `known` holds the ends of each total that has been reached so far, and `find` works out another. */
function rollOneDie(
  known: readonly (Ends | undefined)[],
  find: (total: number) => Ends,
  from: Spread,
  into: Spread,
): number {
  const before = from.chances;
  const after = into.chances;
  let unsaved = 0;
  for (let total = from.lowest; total <= from.highest; total++) {
    const mass = before[total] ?? 0;
    if (mass < NEGLIGIBLE) continue;
    const ends = known[total] ?? find(total);
    const { totals, chances } = ends;
    const least = NEGLIGIBLE / mass;
    for (let index = 0; index < totals.length; index++) {
      const chance = chances[index] ?? 0;
      if (chance < least) break;
      const to = total + (totals[index] ?? 0);
      after[to] = (after[to] ?? 0) + mass * chance;
    }
    into.include(total, total + ends.furthest);
    unsaved += mass * ends.unsaved;
  }
  return unsaved;
}

/** Every total of Wounds that an attack's target can have lost. */
export function trackOf({ target, rules }: Attack): Track {
  const { models } = target;
  const starts = [0];
  const modelAt: number[] = [];
  for (const [model, { wounds }] of models.entries()) {
    for (let lost = 0; lost < wounds; lost++) modelAt.push(model);
    starts.push(modelAt.length);
  }
  modelAt.push(models.length);

  /** Each way that one hit may go, with the unsaved wounds that it leaves. */
  function land(chancesFor: ChancesFor, from: Outcome, visit: (after: Outcome, unsaved: number) => void): void {
    const { model, lost, chance } = from;
    const victim = nextVictim(target, model);
    const { wounding, killing } = chancesFor(victim);
    const dead = Math.min(model + 1, models.length);
    const wounds = models[model]?.wounds ?? 0;
    const suffer = (more: number, share: number, unsaved: number): void => {
      const dies = lost + more >= wounds;
      if (share > 0)
        visit({ model: dies ? dead : model, lost: dies ? 0 : lost + more, chance: chance * share }, unsaved);
    };
    for (const [unsaved, share] of wounding.entries()) {
      const kills = killing[unsaved] ?? 0;
      suffer(unsaved, share, unsaved);
      if (!victim.rules.deflects) suffer(wounds, kills, unsaved);
      else for (const [total, part] of d3Totals(unsaved).entries()) suffer(total, kills * part, unsaved);
    }
  }

  function endsFrom(total: number, first: ChancesFor, follows: ChancesFor | undefined): Ends {
    const model = modelAt[total] ?? 0;
    // By how many hits are still to follow.
    const due = [new Map<number, Outcome>()];
    let unsaved = 0;
    const note = (after: Outcome, wounds: number, further: number): void => {
      while (due.length <= further) due.push(new Map());
      const key = (starts[after.model] ?? 0) + after.lost - total;
      unsaved += wounds * after.chance;
      const same = due[further]?.get(key);
      if (same) same.chance += after.chance;
      else due[further]?.set(key, after);
    };
    const from = { model, lost: total - (starts[model] ?? 0), chance: 1 };
    land(first, from, (after, wounds) => note(after, wounds, follows ? wounds : 0));
    for (let further = due.length - 1; follows && further > 0; further--) {
      for (const outcome of due[further]?.values() ?? [])
        land(follows, outcome, (after, wounds) => note(after, wounds, further - 1));
    }
    const ends = [...(due[0] ?? [])].sort(([, a], [, b]) => b.chance - a.chance);
    return {
      unsaved,
      furthest: Math.max(0, ...ends.map(([ahead]) => ahead)),
      totals: Int32Array.from(ends, ([ahead]) => ahead),
      chances: Float64Array.from(ends, ([, { chance }]) => chance),
    };
  }

  // A die's ends depend only on the models that it can reach, so those in a run of like models share the first one's.
  const reach = 2 + (rules.deflagrate ? (rules.woundsEach ?? 1) : 0);
  const firstAlike: number[] = [];
  for (const [model, victim] of models.entries()) {
    const ahead = models.slice(model, model + reach + 1).filter((each) => each === victim);
    firstAlike.push(models[model - 1] === victim && ahead.length > reach ? (firstAlike[model - 1] ?? model) : model);
  }

  function stepOf(chancesFor: ChancesFor, follows?: ChancesFor): Step {
    const first = remembered(chancesFor);
    const further = follows && remembered(follows);
    const known = Array<Ends | undefined>(modelAt.length).fill(undefined);
    const find = (total: number): Ends => {
      const model = modelAt[total] ?? 0;
      const like = total - (starts[model] ?? 0) + (starts[firstAlike[model] ?? model] ?? 0);
      const ends = known[like] ?? endsFrom(like, first, further);
      known[like] = ends;
      known[total] = ends;
      return ends;
    };
    return (from, into) => rollOneDie(known, find, from, into);
  }

  return { modelAt, stepOf };
}
