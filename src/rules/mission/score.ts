import type { Dice } from '../dice.ts';
import { ok, refuse } from '../result.ts';
import { ahead, type BySide, bySide, opposite, SIDES, type Side, type Winner } from '../side.ts';
import type { Losses } from '../skirmish/blip.ts';
import { isWonByControl, rulesOf, type ScoringRule } from './compendium.ts';
import { type Claimant, type Control, controlAmong } from './control.ts';
import type { PlayEvent } from './events.ts';
import { type Mission, mostObjectives, objectiveCount, wreckedCount } from './mission.ts';
import type { MissionDecision } from './refusal.ts';
import type { CountKey, FactKey, Standing, Tally } from './tally.ts';

export interface Battlefield {
  readonly mission: Mission;
  /** Null for a side that plays without blips. */
  readonly losses: BySide<Losses | null>;
  readonly firstBlood: Side | null;
  readonly standing?: Standing;
  /** How many units are seen to be falling back. */
  readonly fallingBack?: BySide<number>;
  /** Those at the objective, where the plan can tell. */
  readonly claimants?: BySide<readonly Claimant[]>;
}

export interface Questions {
  readonly counts: readonly CountKey[];
  readonly facts: readonly FactKey[];
}

export interface ScoreLine {
  readonly side: Side;
  readonly source:
    | 'unitsDestroyed'
    | 'lineUnits'
    | 'markersDestroyed'
    | 'markersStanding'
    | 'bridgeDie'
    | 'commandDeck'
    | 'escaped'
    | 'remaining'
    | 'slayTheWarlord'
    | 'firstBlood';
  readonly points: number;
}

export interface Score {
  readonly lines: readonly ScoreLine[];
  readonly totals: BySide<number>;
  readonly winner: Winner;
  readonly decidedBy: 'points' | 'ammunitionLift' | 'control' | 'wipeOut';
  readonly questions: Questions;
}

/** Looks a figure up in the players' answers when the bot does not know it, and notes that it had to ask. */
interface Inquiry extends Battlefield {
  count(key: CountKey, known?: number | null): number;
  fact(key: FactKey, known: boolean | null): boolean;
}

function warlordSlain({ fact, losses }: Inquiry, side: Side): boolean {
  return fact(`${side}-warlordSlain`, losses[side]?.warlord ? true : null);
}

function escaped({ count, losses }: Inquiry): number {
  return count('escaped', losses.attacker?.escaped);
}

function eachSide(source: ScoreLine['source'], points: (side: Side) => number | boolean): ScoreLine[] {
  return SIDES.map((side) => ({ side, source, points: Number(points(side)) }));
}

const SCORING: Readonly<Record<ScoringRule, (inquiry: Inquiry) => ScoreLine[]>> = {
  unitsDestroyed: ({ count, losses }) =>
    eachSide('unitsDestroyed', (side) => (losses[opposite(side)]?.units ?? 0) + count(`${opposite(side)}-lost`)),
  lineUnits: ({ count }) => eachSide('lineUnits', (side) => count(`${side}-line`)),
  markers: ({ count, mission }) => {
    const placed = objectiveCount(mission);
    const standing = count('standing', placed === null ? null : placed - wreckedCount(mission));
    return [
      { side: 'attacker', source: 'markersDestroyed', points: wreckedCount(mission) },
      { side: 'defender', source: 'markersStanding', points: standing },
    ];
  },
  ammunitionLift: () => [],
  control: () => [],
  commandDeck: (inquiry) => [
    {
      side: warlordSlain(inquiry, 'defender') ? 'attacker' : 'defender',
      source: 'bridgeDie',
      points: inquiry.mission.bridgeDie?.face ?? 0,
    },
    ...eachSide('commandDeck', (side) => inquiry.count(`${side}-bridge`)),
  ],
  escape: (inquiry) => [
    { side: 'attacker', source: 'escaped', points: escaped(inquiry) },
    { side: 'defender', source: 'remaining', points: inquiry.count('remaining', inquiry.losses.attacker?.onTable) },
  ],
  slayTheWarlord: (inquiry) => eachSide('slayTheWarlord', (side) => warlordSlain(inquiry, opposite(side))),
  firstBlood: ({ fact, firstBlood }) =>
    eachSide('firstBlood', (side) => fact(`${side}-firstBlood`, firstBlood && firstBlood === side)),
};

function wipedOut(inquiry: Inquiry, side: Side): boolean {
  const { fact, count, losses, mission } = inquiry;
  if (side === 'attacker' && rulesOf(mission.scenario).scoring.includes('escape')) {
    // Counts that nobody has given yet are not zeroes.
    const counted = mission.tally !== null || losses.attacker !== null;
    return counted && escaped(inquiry) + count('remaining', losses.attacker?.onTable) === 0;
  }
  const own = losses[side];
  if (own && isWonByControl(mission.scenario)) return own.onTable === 0;
  // A blip still in play may be in reserve, so only the players can say that the table is not empty.
  return fact(`${side}-wipedOut`, own?.onTable === 0 ? true : null);
}

/** The players' word comes before the plan's. Null while neither settles it. */
export function controlOf({ mission, claimants }: Battlefield): Control | null {
  return mission.tally?.control ?? (claimants ? controlAmong(claimants) : null);
}

/** The result turns on who controls the objective, and only the players can say. */
export function awaitsControl(battlefield: Battlefield): boolean {
  return score(battlefield).decidedBy === 'control' && controlOf(battlefield) === null;
}

function verdict(inquiry: Inquiry, totals: BySide<number>): Pick<Score, 'winner' | 'decidedBy'> {
  const standing = bySide((side) => Number(!wipedOut(inquiry, side)));
  if (standing.attacker + standing.defender < 2) return { winner: ahead(standing) ?? 'draw', decidedBy: 'wipeOut' };
  if (rulesOf(inquiry.mission.scenario).scoring.includes('ammunitionLift')) {
    return { winner: wreckedCount(inquiry.mission) > 0 ? 'attacker' : 'defender', decidedBy: 'ammunitionLift' };
  }
  if (isWonByControl(inquiry.mission.scenario)) {
    return { winner: SIDES.find((side) => side === controlOf(inquiry)) ?? 'draw', decidedBy: 'control' };
  }
  return { winner: ahead(totals) ?? 'draw', decidedBy: 'points' };
}

export function score(battlefield: Battlefield): Score {
  const { tally, scenario } = battlefield.mission;
  const counts = new Set<CountKey>();
  const facts = new Set<FactKey>();
  const inquiry: Inquiry = {
    ...battlefield,
    count(key: CountKey, known?: number | null): number {
      if (typeof known === 'number') return known;
      counts.add(key);
      const loser = SIDES.find((side) => key === `${side}-lost`);
      const seen = loser ? battlefield.fallingBack?.[loser] : battlefield.standing?.[key]?.revealed.length;
      return tally?.counts[key] ?? seen ?? 0;
    },
    fact(key: FactKey, known: boolean | null): boolean {
      if (known !== null) return known;
      facts.add(key);
      return tally?.facts.includes(key) ?? false;
    },
  };
  const lines = rulesOf(scenario).scoring.flatMap((rule) => SCORING[rule](inquiry));
  const totals = bySide((side) => lines.reduce((total, line) => total + (line.side === side ? line.points : 0), 0));
  const outcome = verdict(inquiry, totals);
  return { lines, totals, ...outcome, questions: { counts: [...counts].sort(), facts: [...facts].sort() } };
}

/** Short enough for a button's id, and different whenever the sheet's outcome is. */
export function sumOf({ totals, winner }: Score): string {
  return `${totals.attacker}.${totals.defender}.${winner}`;
}

export function bridgeDieIsDue({ scenario, bridgeDie }: Mission): boolean {
  return bridgeDie === null && rulesOf(scenario).scoring.includes('commandDeck');
}

/** The answers can be corrected; the Bridge's D6 is rolled with the first of them, once. */
export function giveTally(mission: Mission, tally: Tally, dice: Dice): MissionDecision {
  if (SIDES.every((side) => tally.facts.includes(`${side}-firstBlood`))) return refuse({ reason: 'twoFirstBloods' });
  const most = mostObjectives(mission) - wreckedCount(mission);
  const { standing = 0 } = tally.counts;
  if (standing > most && rulesOf(mission.scenario).scoring.includes('markers'))
    return refuse({ reason: 'outOfRange', typed: String(standing), least: 0, most });
  const events: PlayEvent[] = [{ type: 'tallied', tally }];
  return ok(bridgeDieIsDue(mission) ? [...events, { type: 'bridgeRolled', die: dice.roll(6) }] : events);
}
