/** The ready-made forces. Each is a list in `forces/`, in a file of its key's name. */
export const FORCES = ['breachers', 'elites', 'crew', 'machines'] as const;

export type Force = (typeof FORCES)[number];

export const FORCE_NAMES: Readonly<Record<Force, string>> = {
  breachers: 'Breachers: shields and cutters',
  elites: 'Elites: few, and heavily armoured',
  crew: 'Crew: many hands, lightly armed',
  machines: 'Machines: tough, and they see in the dark',
};
