export const GOALS = ['drives', 'augurs', 'batteries', 'sustainers', 'bridge'] as const;

export type Goal = (typeof GOALS)[number];
