/** North is the top of every picture. */
export const QUADRANTS = ['nw', 'ne', 'sw', 'se'] as const;
export type Quadrant = (typeof QUADRANTS)[number];

/** Void Strike's bands, from the north. */
export const BANDS = [1, 2, 3, 4] as const;
export type Band = (typeof BANDS)[number];

export type Zone = Band | Quadrant;

export const EDGES = ['north', 'east', 'south', 'west'] as const;
export type Edge = (typeof EDGES)[number];

export const OPPOSITE_ZONE: Readonly<Record<Zone, Zone>> = {
  1: 4,
  2: 3,
  3: 2,
  4: 1,
  nw: 'se',
  ne: 'sw',
  sw: 'ne',
  se: 'nw',
};

export const OPPOSITE_EDGE: Readonly<Record<Edge, Edge>> = {
  north: 'south',
  east: 'west',
  south: 'north',
  west: 'east',
};

export const EDGES_OF: Readonly<Record<Quadrant, readonly Edge[]>> = {
  nw: ['north', 'west'],
  ne: ['north', 'east'],
  sw: ['south', 'west'],
  se: ['south', 'east'],
};
