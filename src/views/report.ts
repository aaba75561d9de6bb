import type { Rulings } from '../rules/campaign/rulings.ts';
import type { Ending, Ship } from '../rules/campaign/ships.ts';
import type { Deck } from '../rules/deck/deck.ts';
import { exportPlan } from '../rules/deck/export.ts';
import type { Goal } from '../rules/deck/goals.ts';
import { doorState, SURGE_FLIPS_ON } from '../rules/deck/state.ts';
import { type Die, sum } from '../rules/dice.ts';
import type { Quadrant } from '../rules/geometry/compass.ts';
import type { Scenario } from '../rules/mission/scenario.ts';
import { type BySide, bySide, type Side, type Winner } from '../rules/side.ts';
import type { DamageResult } from '../rules/skirmish/board.ts';
import type { Casualties } from './casualties.ts';
import type { Chapter, Chronicle } from './chronicle.ts';
import { contradicts } from './count.ts';
import type { LoggedMove, PublicEvent } from './log.ts';
import { holdsEnteredDice, type Mark, markOf } from './marks.ts';
import type { PublicView } from './public.ts';
import { type Sheet, sheetOf } from './sheet.ts';

export interface ReportedTurn {
  turn: number;
  damage: { result: DamageResult; total: number; dice: number[]; entered: boolean } | null;
  quadrant: Quadrant | null;
  vented: string[];
  objectivesDestroyed: number[];
  /** Includes markers that a cascade took, even if the table never said which. */
  objectivesLost: number;
  blipsRevealed: BySide<number[]>;
  blipsDestroyed: BySide<number[]>;
  blipsEscaped: number[];
  /** Of a Wildfire. */
  templates: number;
  /** By a Power Surge. */
  doorsFlipped: number;
}

export interface ReportedMission extends Casualties {
  number: number;
  type: Scenario['type'];
  goal: Goal | null;
  lead: Side | null;
  winner: Winner | null;
  /** The table named a winner whom `score` does not bear out. */
  againstTheCount: boolean;
  marks: Mark[];
  blips: Record<Side, { count: number; seal: string } | null>;
  /** Turn 0 holds whatever was recorded before the first. */
  turns: ReportedTurn[];
  score: Sheet | null;
  /** The deck plan as the mission left it. `text` can be imported. */
  plan: { text: string; vented: readonly string[]; doorsDestroyed: number[] } | null;
}

/** The exported JSON: fields may be added, but none renamed or removed. It names no user. */
export interface Report {
  readonly version: 1;
  readonly kind: PublicView['format']['kind'];
  readonly ship: Ship | null;
  readonly name: string | null;
  readonly rulings: Rulings;
  readonly boardingPoints: BySide<number>;
  readonly finished: boolean;
  readonly winner: Winner | null;
  readonly ending: Ending | null;
  /** Null in a game between people. */
  readonly computer: PublicView['computer'];
  readonly undos: number;
  readonly missions: readonly ReportedMission[];
}

function turnOf(mission: ReportedMission, number?: number): ReportedTurn {
  // Turns are in order, so the search ends at once for a new one.
  const latest = mission.turns.findLast(({ turn }) => number === undefined || turn <= number);
  if (latest && (number === undefined || latest.turn === number)) return latest;
  const turn: ReportedTurn = {
    turn: number ?? 0,
    damage: null,
    quadrant: null,
    vented: [],
    objectivesDestroyed: [],
    objectivesLost: 0,
    blipsRevealed: bySide(() => []),
    blipsDestroyed: bySide(() => []),
    blipsEscaped: [],
    templates: 0,
    doorsFlipped: 0,
  };
  mission.turns.push(turn);
  return turn;
}

function flips(doors: readonly Die[]): number {
  return doors.filter(({ face }) => face >= SURGE_FLIPS_ON).length;
}

function note(mission: ReportedMission, entry: PublicEvent): void {
  switch (entry.type) {
    case 'resultReported':
      mission.winner = entry.winner;
      mission.againstTheCount = mission.score !== null && contradicts(mission.score, entry.winner);
      break;
    case 'blipsLocked':
      mission.blips[entry.side] = { count: entry.count, seal: entry.seal };
      break;
    case 'turnStarted':
      turnOf(mission, entry.turn);
      break;
    case 'damageRolled': {
      const { effect, total, dice } = entry.roll;
      turnOf(mission).damage = {
        result: effect.result,
        total,
        dice: dice.map(({ face }) => face),
        entered: holdsEnteredDice(dice),
      };
      if (effect.result === 'wildfire') turnOf(mission).templates = sum(effect.templates);
      if (effect.result !== 'surge') break;
      turnOf(mission).vented.push(...(effect.onPlan?.vented ?? []));
      turnOf(mission).doorsFlipped = effect.onPlan?.moved.length ?? flips(effect.doors ?? []);
      break;
    }
    case 'doorsRolled':
      turnOf(mission).doorsFlipped = flips(entry.doors);
      break;
    case 'quadrantChosen':
      turnOf(mission).quadrant = entry.quadrant;
      break;
    case 'ventNamed':
      if (entry.name !== null) turnOf(mission, entry.turn).vented.push(entry.name);
      break;
    case 'areaVented':
    case 'doorsMoved':
      turnOf(mission).vented.push(...entry.change.vented);
      break;
    case 'objectiveDestroyed':
      turnOf(mission).objectivesDestroyed.push(entry.number);
      turnOf(mission).objectivesLost += 1 + (entry.blast?.rule === 'cascadeFailure' ? entry.blast.markers : 0);
      break;
    case 'cascadeTraced':
      turnOf(mission).objectivesDestroyed.push(entry.number);
      break;
    case 'blipsRevealed':
    case 'blipsDestroyed':
      turnOf(mission)[entry.type][entry.side].push(...entry.blips);
      break;
    case 'blipsEscaped':
      turnOf(mission).blipsEscaped.push(...entry.blips);
      break;
  }
}

function finalPlan({ plan, state }: Deck): ReportedMission['plan'] {
  const doors = plan.doors.map(({ number }) => number);
  const doorsDestroyed = doors.filter((door) => doorState(state, door) === 'destroyed');
  return { text: exportPlan(plan), vented: state.vented, doorsDestroyed };
}

function opened({ view, losses, survivors }: Chapter): ReportedMission {
  const { number, scenario, lead, deck } = view.mission;
  return {
    number,
    ...scenario,
    lead,
    winner: null,
    againstTheCount: false,
    marks: [],
    blips: { attacker: null, defender: null },
    turns: [],
    score: sheetOf(view),
    losses,
    survivors,
    plan: deck && finalPlan(deck),
  };
}

export function reportView(view: PublicView, log: readonly LoggedMove[], { chapters }: Chronicle): Report {
  const byOpening = new Map(chapters.map((chapter) => [chapter.view.mission.id, opened(chapter)]));
  let current: ReportedMission | undefined;
  for (const move of log.filter(({ undone }) => !undone)) {
    for (const entry of move.entries) {
      if (entry.type === 'missionOpened') current = byOpening.get(entry.opening.id);
      if (!current) continue;
      note(current, entry);
      const mark = markOf(move, entry, current.turns.at(-1)?.turn ?? 0);
      if (mark) current.marks.push(mark);
    }
  }
  const { format, name, rulings, points, finish } = view;
  return {
    version: 1,
    kind: format.kind,
    ship: format.kind === 'campaign' ? format.ship : null,
    name,
    rulings,
    boardingPoints: points,
    finished: finish !== null,
    winner: finish?.winner ?? null,
    ending: finish?.ending ?? null,
    computer: view.computer,
    undos: log.filter(({ entries }) => entries.some(({ type }) => type === 'undone')).length,
    missions: [...byOpening.values()],
  };
}
