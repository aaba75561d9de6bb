/** How well the computer plays. */
export const LEVELS = ['recruit', 'veteran'] as const;

export type Level = (typeof LEVELS)[number];
