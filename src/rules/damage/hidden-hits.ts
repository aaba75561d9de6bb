import type { Hazard, Hits, Penetration, Wounding } from '../attacks/hazards.ts';
import { HAZARDS, resolveHits } from '../attacks/hazards.ts';
import type { AttackRoll } from '../attacks/roll.ts';
import type { Decision } from '../campaign/events.ts';
import type { Game } from '../campaign/game.ts';
import type { Seated } from '../campaign/seats.ts';
import type { Dice } from '../dice.ts';
import { tray } from '../dice.ts';
import { isDark, type Mission } from '../mission/mission.ts';
import { ok, refuse } from '../result.ts';
import { pickBlips } from '../skirmish/blip-actions.ts';

/** Secret: what a damage result did to a hidden blip. */
export interface HiddenHits {
  readonly turn: number;
  readonly hits: Hits;
  readonly faces: readonly number[];
  /** Wounds, or hits on armour, that were not saved. */
  readonly unsaved: number;
  /** If the numbers were typed. */
  readonly outcome?: Wounding | Penetration;
  /** If the numbers came from its cards. */
  readonly roll?: AttackRoll;
  /** All in the blip were in sight, so the table is told the outcome. */
  readonly inSight?: boolean;
}

/** This turn's result, if it hits anyone. */
export function hazardOf({ damage }: Mission): Hazard | null {
  return HAZARDS.find((hazard) => hazard === damage?.effect.result) ?? null;
}

/** Nobody else sees these dice, so they are the bot's, and are rolled once for each counter and result. */
export function hitBlip(game: Game, me: Seated, number: number, typed: Hits, dice: Dice): Decision {
  const picked = pickBlips(game, me, [number]);
  if (!picked.ok) return picked;
  const { turn } = game.mission;
  const hits = { ...typed, dark: isDark(game.mission) };
  const [blip] = picked.value.blips;
  if (hazardOf(game.mission) !== hits.source) return refuse({ reason: 'outdated' });
  if (blip?.hit?.turn === turn) return refuse({ reason: 'alreadyHit', number });
  const faces: number[] = [];
  const noted = tray((sides) => {
    const face = dice.pick(sides);
    faces.push(face + 1);
    return face;
  });
  const outcome = resolveHits(noted, hits);
  if (!outcome.ok) return outcome;
  const { unsaved } = outcome.value;
  const through = typeof unsaved === 'number' ? unsaved : unsaved.glancing + unsaved.penetrating;
  const hit = { turn, hits, faces, unsaved: through, outcome: outcome.value };
  return ok([{ type: 'blipHit', side: me.side, blip: number, hit }]);
}

export function hitAgain(game: Game, me: Seated, number: number): Decision {
  const picked = pickBlips(game, me, [number]);
  if (!picked.ok) return picked;
  const wasHit = picked.value.blips[0]?.hit?.turn === game.mission.turn;
  return wasHit ? ok([{ type: 'blipHitAgain', side: me.side, blip: number }]) : refuse({ reason: 'outdated' });
}
