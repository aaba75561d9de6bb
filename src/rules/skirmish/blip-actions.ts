import { ok, type Result, refuse } from '../result.ts';
import type { Side } from '../side.ts';
import { checkJoin, isBody, leadsRetinue, type Unit } from '../units/army.ts';
import { type Battle, dealOf, type KeyHolder } from './battle.ts';
import {
  type Blip,
  type BlipEvent,
  type Deal,
  type DeathToll,
  hasUnseen,
  inPlay,
  MAX_BLIP,
  membersOf,
} from './blip.ts';
import { isTooFarToJoin } from './joining.ts';
import { foesOf } from './party.ts';
import { type Picked, pickBlips } from './picking.ts';
import type { SkirmishDecision, SkirmishRefusal } from './refusal.ts';

function change(
  picked: Result<Picked, SkirmishRefusal>,
  needsIt: (blip: Blip) => boolean,
  decide: (blips: readonly number[]) => SkirmishDecision,
): SkirmishDecision {
  if (!picked.ok) return picked;
  const [first] = picked.value.blips;
  const blips = picked.value.blips.filter(needsIt).map(({ number }) => number);
  if (first && blips.length === 0) return refuse({ reason: 'blipIs', number: first.number, state: first.state });
  return decide(blips);
}

export function reveal(game: Battle, player: KeyHolder, numbers: readonly number[]): SkirmishDecision {
  return change(pickBlips(game, player, numbers), hasUnseen, (blips) =>
    ok([{ type: 'blipsRevealed', side: player.side, blips, step: game.step + 1 }]),
  );
}

/** The units in a combat stay as they are, and in sight, until it ends. */
function checkUnlocked(game: Battle, side: Side, blips: readonly Blip[]): SkirmishRefusal | null {
  const locked = blips.find((blip) => foesOf(game, side, blip).length > 0);
  return locked ? { reason: 'lockedInCombat', number: locked.number } : null;
}

export function hide(game: Battle, player: KeyHolder, numbers: readonly number[]): SkirmishDecision {
  const remembered = game.rulings.memory === 'bot';
  const picked = pickBlips(game, player, numbers);
  const locked = picked.ok && checkUnlocked(game, player.side, picked.value.blips);
  if (locked) return refuse(locked);
  return change(
    picked,
    ({ state }) => state === 'revealed',
    (blips) => ok([{ type: 'blipsHidden', side: player.side, blips, remembered }]),
  );
}

export function mayEscape({ mission }: Battle, { side }: KeyHolder): boolean {
  return side === 'attacker' && mission.escapes;
}

export function escapeBlips(game: Battle, player: KeyHolder, numbers: readonly number[]): SkirmishDecision {
  if (!mayEscape(game, player)) return refuse({ reason: 'noEscape' });
  return change(pickBlips(game, player, numbers), inPlay, (blips) =>
    ok([{ type: 'blipsEscaped', side: player.side, blips }]),
  );
}

function seenAmong(blip: Blip, units: readonly Unit[]): Unit[] {
  return blip.state === 'revealed' ? units.filter(({ id }) => blip.sighting?.units.includes(id)) : [];
}

function tollOf(seen: readonly Unit[], unseen: number, unseenUnits: number): DeathToll {
  const units = seen.filter(({ role }) => role !== 'attachment').length + unseenUnits;
  return { units, unseen, warlord: seen.some(({ warlord }) => warlord) };
}

/** The characters who could outlive the unit around them. */
export function possibleSurvivors(members: readonly Unit[]): Unit[] {
  return members.some(isBody) ? members.filter(({ role }) => role === 'character') : [];
}

export function destroy(
  game: Battle,
  player: KeyHolder,
  numbers: readonly number[],
  survivors?: readonly number[],
): SkirmishDecision {
  const picked = pickBlips(game, player, numbers);
  if (!picked.ok) return picked;
  const { deal, blips } = picked.value;
  const inDoubt = blips.some((blip) => possibleSurvivors(membersOf(deal, blip)).length > 0);
  if (inDoubt && !survivors) return refuse({ reason: 'whoSurvives' });
  const deaths = blips.map((blip) => {
    const members = membersOf(deal, blip);
    const living = possibleSurvivors(members).filter(({ id }) => survivors?.includes(id));
    return { blip, dead: members.filter((unit) => !living.includes(unit)), survives: living.length > 0 };
  });
  const seen = deaths.map(({ blip, dead }) => seenAmong(blip, dead));
  // Out of sight a blip counts as one unit, whatever it held.
  const unseen = seen.filter((units) => units.length === 0).length;
  const casualties = deaths.map(({ blip, dead, survives }) => ({
    blip: blip.number,
    units: dead.map(({ id }) => id),
    survives,
  }));
  return ok([{ type: 'blipsDestroyed', side: player.side, casualties, toll: tollOf(seen.flat(), unseen, unseen) }]);
}

/** What it comes to when these, who are in sight, lose their last models. */
export function deathsOf(side: Side, blip: Blip, dead: readonly Unit[]): BlipEvent[] {
  const survives = dead.length < blip.units.length;
  if (survives && !dead.some(isBody)) {
    return dead.map((unit) => ({
      type: 'characterSlain',
      side,
      unit: unit.id,
      blip: blip.number,
      toll: tollOf([unit], 0, 0),
    }));
  }
  const casualties = [{ blip: blip.number, units: dead.map(({ id }) => id), survives }];
  return [{ type: 'blipsDestroyed', side, casualties, toll: tollOf(dead, 0, 0) }];
}

/** All in the blip are destroyed at once. Out of sight it counts as one unit, whatever it held. */
export function destructionOf(side: Side, deal: Deal, blip: Blip): BlipEvent {
  const seen = seenAmong(blip, membersOf(deal, blip));
  const unseen = Number(seen.length === 0);
  const casualties = [{ blip: blip.number, units: blip.units, survives: false }];
  return { type: 'blipsDestroyed', side, casualties, toll: tollOf(seen, unseen, unseen) };
}

interface Found {
  readonly deal: Deal;
  readonly blip: Blip;
  readonly unit: Unit;
  readonly members: readonly Unit[];
}

function find(game: Battle, player: KeyHolder, id: number): Result<Found, SkirmishRefusal> {
  const deal = dealOf(game, player);
  if (!deal) return refuse({ reason: 'notLocked' });
  const blip = deal.blips.find((each) => inPlay(each) && each.units.includes(id));
  const unit = deal.units.find((each) => each.id === id);
  return blip && unit ? ok({ deal, blip, unit, members: membersOf(deal, blip) }) : refuse({ reason: 'notInPlay' });
}

export function slay(game: Battle, player: KeyHolder, character: number): SkirmishDecision {
  const found = find(game, player, character);
  if (!found.ok) return found;
  const { blip, unit, members } = found.value;
  if (isBody(unit) && !leadsRetinue(members, unit)) return refuse({ reason: 'notACharacter' });
  if (members.length === 1) return destroy(game, player, [blip.number], []);
  const seen = seenAmong(blip, [unit]);
  // Unseen, it may be a character or only an attachment, and counting it would tell which.
  const toll = tollOf(seen, 1 - seen.length, 0);
  return ok([{ type: 'characterSlain', side: player.side, unit: character, blip: blip.number, toll }]);
}

function findFreeCharacter(game: Battle, player: KeyHolder, id: number): Result<Found, SkirmishRefusal> {
  const found = find(game, player, id);
  if (!found.ok) return found;
  const { unit, members } = found.value;
  if (unit.role !== 'character') return refuse({ reason: isBody(unit) ? 'notACharacter' : 'attachmentStays' });
  return leadsRetinue(members, unit) ? refuse({ reason: 'boundToRetinue' }) : found;
}

export function joinUnit(game: Battle, player: KeyHolder, character: number, target: number): SkirmishDecision {
  const joiner = findFreeCharacter(game, player, character);
  if (!joiner.ok) return joiner;
  const host = find(game, player, target);
  if (!host.ok) return host;
  const refusal =
    checkJoin(joiner.value.unit, host.value.members) ??
    checkUnlocked(game, player.side, [joiner.value.blip, host.value.blip]);
  if (refusal) return refuse(refusal);
  const from = joiner.value.blip.number;
  const to = host.value.blip.number;
  if (isTooFarToJoin(game.mission, player.side, from, to)) return refuse({ reason: 'tooFarToJoin', from, to });
  const emptied = joiner.value.members.length === 1;
  return ok([{ type: 'characterJoined', side: player.side, unit: character, from, to, emptied }]);
}

export function leaveUnit(game: Battle, player: KeyHolder, character: number): SkirmishDecision {
  const leaver = findFreeCharacter(game, player, character);
  if (!leaver.ok) return leaver;
  const { deal, blip, members } = leaver.value;
  if (members.length === 1) return refuse({ reason: 'alreadyAlone' });
  const locked = checkUnlocked(game, player.side, [blip]);
  if (locked) return refuse(locked);
  const to = deal.blips.length + 1;
  if (to > MAX_BLIP) return refuse({ reason: 'outOfNumbers' });
  return ok([{ type: 'characterLeft', side: player.side, unit: character, from: blip.number, to }]);
}
