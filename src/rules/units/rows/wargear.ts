import type { Row } from '../row.ts';

/** What wargear does beyond the saves, which a card holds in its profiles. */
export const WARGEAR: readonly Row[] = [
  { name: 'Augury Scanner', of: 'model', partly: ['shoot'] },
  { name: 'Boarding Shield', also: /^(?:gravis)?praesidiumshield$/, of: 'model', does: { shielded: true } },
  { name: 'Breacher Charge', also: /^breachercharges$/, of: 'model', does: { breacherCharge: true } },
  { name: 'Cataphractii Terminator Armour', of: 'model', does: { neverSweeps: true } },
  { name: 'Cognis-signum', of: 'model', grants: ['Night Vision'], partly: ['shoot'] },
  {
    name: 'Frag Grenades',
    also: /^grenadeharness$/,
    of: 'model',
    spreads: 'toItsUnit',
    does: { keepsInitiative: true },
  },
  { name: 'Krak Grenades', of: 'model', does: { krakGrenades: true } },
  { name: 'Legion Standard', of: 'model', aura: 6, does: { setsLeadership: 10 } },
  { name: 'Militia Vexilla', of: 'model', does: { addsResult: 1 } },
  { name: 'Nuncio-vox', of: 'model', does: { steadyInTheDark: true } },
  { name: 'Polymorphine', of: 'model', does: { disguised: true } },
  { name: 'Preysight', of: 'model', grants: ['Night Vision'] },
  { name: 'Rad Grenades', of: 'model', does: (_, now) => ({ irradiates: now.charged || now.wasCharged }) },
  { name: 'Shroud Bombs', of: 'model', does: { obscured: 6 } },
  { name: 'Suspensor Web', of: 'model', does: (_, { halfRange }) => ({ lightensHeavy: halfRange }) },
  { name: 'Tartaros Terminator Armour', of: 'model' },
  { name: 'Trajector Auspex Array', of: 'model', does: { ignoresConcealment: true } },
  { name: 'Trophies of Judgement', of: 'model', grants: ['Fear (1)'] },
  { name: 'Vexilla', also: /^(?:legion|auxilia)vexilla$/, of: 'model', does: { addsResult: 1, fallsBackShort: true } },
  {
    name: 'Warhawk Jump Pack',
    also: /^legionwarhawkjumppacks?$/,
    of: 'model',
    grants: ['Jump Pack', 'Bulky (2)', 'Hammer of Wrath (1)'],
    does: (_, { packsLit }) => (packsLit ? { setsMove: 12, sureFooted: true } : {}),
  },
];
