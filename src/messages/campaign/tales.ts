import type { Goal } from '../../rules/deck/goals.ts';
import type { Scenario } from '../../rules/mission/scenario.ts';
import type { Winner } from '../../rules/side.ts';
import type { DamageResult } from '../../rules/skirmish/board.ts';
import type { ReportedMission } from '../../views/report.ts';

type Tale = Readonly<Record<Winner | 'opening', string>>;

/**
 * A mission can be won on kills, by a Wipe Out or with its objectives untouched. So these say who had the better of it,
 * and leave what was wrecked, who died and who got away to the facts beside them.
 */
const TALES: Readonly<Partial<Record<Goal | Scenario['type'], Tale>>> = {
  voidstrike: {
    opening: 'Assault boats bit into the hull.',
    attacker: 'The boarders took their foothold.',
    defender: 'The crew had the better of the fight at the breach.',
    draw: 'Neither side could claim the breach.',
  },
  drives: {
    opening: 'The boarders drove aft, for the engines.',
    attacker: 'The fight for the drives went to the boarders.',
    defender: 'The crew had the better of it among the engines.',
    draw: 'Neither side could claim the engine decks.',
  },
  augurs: {
    opening: 'The fight climbed into the sensor galleries.',
    attacker: 'The boarders carried the galleries.',
    defender: 'The fight for the augurs went to the crew.',
    draw: 'Neither side could claim the galleries.',
  },
  batteries: {
    opening: 'On the gun decks, the boarders made for the ammunition lift.',
    attacker: 'The boarders carried the gun decks.',
    defender: 'The fight for the guns went to the crew.',
    draw: 'Neither side could claim the gun decks.',
  },
  sustainers: {
    opening: 'The boarders went for the air itself.',
    attacker: 'The fight for the sustainers went to the boarders.',
    defender: 'The crew had the better of it among the air plants.',
    draw: 'The fight for the air settled nothing.',
  },
  bridge: {
    opening: 'The boarders made for the bridge.',
    attacker: 'The fight for the bridge went to the boarders.',
    defender: 'The crew had the better of the fight for the bridge.',
    draw: 'The fight for the bridge settled nothing.',
  },
  salvation: {
    opening: 'All that was left was the run for the boats.',
    attacker: 'The boarders had the better of the chase.',
    defender: 'The crew had the better of the chase.',
    draw: 'Neither side had the better of the chase.',
  },
  allornothing: {
    opening: 'The boarders staked everything on a walk across the open hull.',
    attacker: 'The gamble paid.',
    defender: 'The gamble failed.',
    draw: 'A draw was not enough for them.',
  },
};

export const DAMAGE_TALES: Readonly<Record<DamageResult, string>> = {
  stable: 'The hull groaned, and held',
  surge: 'The lights convulsed',
  quake: 'The deck heaved underfoot',
  wildfire: 'Fire burst from the conduits',
  depressurization: 'The ship bled air',
  collapse: 'The decks gave way',
};

export function taleOf({ type, goal }: ReportedMission, part: keyof Tale): string | undefined {
  return TALES[goal ?? type]?.[part];
}
