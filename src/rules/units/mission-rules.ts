/** What a mission gives to a unit, as names for `Troop.granted`. The mission says who has them. */
export const MISSION_RULES = {
  augurExload: ['Night Vision', 'Sniper', 'Split Fire'],
  commandThrone: ['Fearless', 'Counter-Attack (1)'],
  salvation: ['Fleet (1)', 'Fearless'],
} as const;
