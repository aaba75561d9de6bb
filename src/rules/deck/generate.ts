import { type Chance, seeded } from '../dice.ts';
import { DOOR, FLOOR, filled, paint, type Rectangle, squaresMarked, squaresOf, WALL } from '../geometry/grid.ts';
import { type Result, refuse } from '../result.ts';
import { type Shape, scatterCover } from './cover.ts';
import { joinSpaces, WIDE } from './links.ts';
import { MAX_DOORS, type Plan } from './plan.ts';
import { isPlayable } from './playable.ts';
import { divide, floorIn, type Proportions, quarter } from './spaces.ts';
import { survey } from './survey.ts';
import { tilesIn } from './tiles.ts';

export const STYLES = ['companionways', 'cargo', 'hull'] as const;
export type Style = (typeof STYLES)[number];

export const SIZES = ['48x48', '36x36', '48x72'] as const;
export type Size = (typeof SIZES)[number];

export interface Stock {
  /** In 2" squares: a column or a short wall is one, and a long wall two. */
  readonly walls: number;
  readonly doors: number;
}

/** `walls` and `doors` are the most that the player owns. */
export interface PlanOrder extends Partial<Stock> {
  readonly seed: number;
  readonly style: Style;
  readonly size: Size;
}

export interface GenerateRefusal {
  readonly reason: 'tooFewPieces';
  /** Enough for any seed. */
  readonly least: Stock;
}

interface Recipe extends Proportions {
  readonly doorsPerTile: number;
  /** Whether a side door may be a 2" hatch. */
  readonly hatches: boolean;
  readonly cover: readonly Shape[];
}

const TABLES: Readonly<Record<Size, Rectangle>> = {
  '48x48': { x: 0, y: 0, width: 24, height: 24 },
  '36x36': { x: 0, y: 0, width: 18, height: 18 },
  '48x72': { x: 0, y: 0, width: 24, height: 36 },
};

const RECIPES: Readonly<Record<Exclude<Style, 'hull'>, Recipe>> = {
  companionways: {
    narrowestRoom: 3,
    largestRoom: 38,
    corridorAbove: 75,
    hub: 5,
    doorsPerTile: 1.1,
    hatches: true,
    cover: ['#'],
  },
  cargo: {
    narrowestRoom: 6,
    largestRoom: 125,
    corridorAbove: 400,
    hub: 8,
    doorsPerTile: 0.65,
    hatches: false,
    cover: ['##', '###', '## ##', '## #.', '### ###', '#'],
  },
};

const HULL_COVER: readonly Shape[] = [
  '### ### ###',
  '### ###',
  '## ##',
  '####',
  '### #..',
  '.#. ### .#.',
  '### .#.',
  '##',
];
const HULL_COVERED = 0.2;
const AMBITIOUS_ATTEMPTS = 40;
/** The plainest deck nearly always passes, so only a bug reaches this. */
const MOST_ATTEMPTS = 500;

function leastStock(style: Style, size: Size): Stock {
  const table = TABLES[size];
  if (style === 'hull') return { walls: 2 * tilesIn(table).length, doors: 0 };
  // Two walls that cross, less four ways through.
  return { walls: table.width + table.height - 1 - 4 * WIDE, doors: 2 };
}

/** Players share seeds, so a change to what a seed gives is a breaking change. */
export function generatePlan({ seed, style, size, ...owned }: PlanOrder): Result<Plan, GenerateRefusal> {
  const stock = { walls: owned.walls ?? Infinity, doors: Math.min(owned.doors ?? MAX_DOORS, MAX_DOORS) };
  const least = leastStock(style, size);
  if (stock.walls < least.walls || stock.doors < least.doors) return refuse({ reason: 'tooFewPieces', least });
  const table = TABLES[size];
  const chance = seeded(seed);

  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const grid =
      style === 'hull' ? drawHull(table, stock, chance) : drawDeck(table, RECIPES[style], stock, attempt, chance);
    if (squaresMarked(grid, WALL).length > stock.walls) continue;
    const plan = survey({ hull: style === 'hull', grid, names: [] });
    if (plan.ok && isPlayable(plan.value)) return plan;
  }
  throw new Error(`No ${style} plan of ${size} came from seed ${seed}`);
}

function drawHull(table: Rectangle, stock: Stock, chance: Chance): string[][] {
  const grid = filled(table.width, table.height, FLOOR);
  scatterCover(grid, HULL_COVER, Math.min(stock.walls, Math.floor(floorIn(table) * HULL_COVERED)), chance);
  return grid;
}

/** Each attempt spends a little less on rooms than the last, down to the plainest deck that there is. */
function drawDeck(table: Rectangle, recipe: Recipe, stock: Stock, attempt: number, chance: Chance): string[][] {
  const ambitious = attempt < AMBITIOUS_ATTEMPTS;
  // Openings give back up to a third of the wall that is laid out.
  const walls = stock.walls * (1.5 - attempt / (2 * AMBITIOUS_ATTEMPTS));
  const spaces = ambitious ? divide(table, recipe, walls, chance) : quarter(table, chance);
  const doors = Math.min(stock.doors, Math.round(recipe.doorsPerTile * tilesIn(table).length));
  const grid = filled(table.width, table.height, WALL);
  paint(grid, spaces.flatMap(squaresOf), FLOOR);
  for (const opening of joinSpaces(spaces, doors, recipe.hatches && ambitious, chance)) {
    paint(grid, squaresOf(opening), opening.door ? DOOR : FLOOR);
  }
  scatterCover(grid, recipe.cover, stock.walls - squaresMarked(grid, WALL).length, chance);
  return grid;
}
