/** How well the computer plays. */
export const LEVELS = ['recruit', 'veteran'] as const;

export type Level = (typeof LEVELS)[number];

/** It stands where a user's id would. Discord's ids are all digits, so no user can have it. */
export const COMPUTER = 'computer';
