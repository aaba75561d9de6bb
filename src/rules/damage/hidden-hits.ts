import { HAZARDS, type Hazard, type Hits, resolveHits } from '../attacks/hazards.ts';
import { type Dice, tray } from '../dice.ts';
import { ok, refuse } from '../result.ts';
import type { KeyHolder } from '../skirmish/battle.ts';
import { isDark } from '../skirmish/board.ts';
import { pickBlips } from '../skirmish/picking.ts';
import type { DamageDecision } from './refusal.ts';
import type { DamagedBattle, ShipState } from './ship-state.ts';

/** This turn's result, if it hits anyone. */
export function hazardOf({ damage }: ShipState): Hazard | null {
  return HAZARDS.find((hazard) => hazard === damage?.effect.result) ?? null;
}

/** Dice that no entered face can decide, with the list of faces that they have given so far. */
export function botsOwnDice(dice: Dice): { faces: readonly number[]; noted: Dice } {
  const faces: number[] = [];
  const noted = tray((sides) => {
    const face = dice.pick(sides);
    faces.push(face + 1);
    return face;
  });
  return { faces, noted };
}

/** Nobody else sees these dice, so they are the bot's, and are rolled once for each counter and result. */
export function hitBlip(game: DamagedBattle, me: KeyHolder, number: number, typed: Hits, dice: Dice): DamageDecision {
  const picked = pickBlips(game, me, [number]);
  if (!picked.ok) return picked;
  const { turn } = game.mission;
  const hits = { ...typed, dark: isDark(game.mission) };
  const [blip] = picked.value.blips;
  if (hazardOf(game.mission) !== hits.source) return refuse({ reason: 'outdated' });
  if (blip?.hit?.turn === turn) return refuse({ reason: 'alreadyHit', number });
  const { faces, noted } = botsOwnDice(dice);
  const roll = resolveHits(noted, hits);
  if (!roll.ok) return roll;
  const hit = { turn, hits, faces, unsaved: roll.value.unsaved, roll: roll.value, byCard: false };
  return ok([{ type: 'blipHit', side: me.side, blip: number, hit }]);
}

export function hitAgain(game: DamagedBattle, me: KeyHolder, number: number): DamageDecision {
  const picked = pickBlips(game, me, [number]);
  if (!picked.ok) return picked;
  const wasHit = picked.value.blips[0]?.hit?.turn === game.mission.turn;
  return wasHit ? ok([{ type: 'blipHitAgain', side: me.side, blip: number }]) : refuse({ reason: 'outdated' });
}
