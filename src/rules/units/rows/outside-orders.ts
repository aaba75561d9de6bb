import { AMOUNT, type Row } from '../row.ts';

/** These say who a model is, which other rules ask. */
const LABELS = ['Chosen Warriors', 'Independent Character', 'Loyalist', 'Traitor'];

/** The card's profiles already hold what these give. */
const IN_THE_PROFILE =
  /^(?:(?:power|artificer|scout|flak|carapace|void|indomitusterminator)armour|auric(?:battle|war)plate|ironhalo|refractorfield|combatshield|cyberfamiliar|panoplyoftheassassin|narthecium|automedicus|militiacavalrymount)$/;

/** These only say how an army is chosen. */
const IN_THE_LIST =
  /^(?:infantry|line|character|unique|psyker|grenades|retinue|supportsquad|masterofthelegion|prideofthelegion|dreadnoughttalon|apothecariondetachment|militiamedicaesupport|amongtheranks|bitterduty|legionesconsularis|centurion|onfoot|ogrynconscripts(?:compulsory)?|replace\w+with\w+)$/;

/** These come into play before the first turn, on arrival, or in a challenge. */
const LEFT_TO_THE_TABLE = ['Arae-shrike', 'Deep Strike', 'Infiltrate', 'Outflank', 'Reign of Confusion', 'Scout'];

/** Rules that can change no order, and so are never named beside one as not applied. */
export const OUTSIDE_ORDERS: readonly Row[] = [
  ...LABELS.map((name): Row => ({ name, of: 'model' })),
  { name: 'Power Armour', also: IN_THE_PROFILE, of: 'model' },
  { name: 'Support Squad', also: IN_THE_LIST, of: 'model' },
  ...LEFT_TO_THE_TABLE.map((name): Row => ({ name, of: 'model', partly: [] })),
  { name: 'Advanced Reaction', also: /^advancedreaction/, of: 'model', partly: [] },
  { name: 'Duellist’s Edge', of: 'weapon', value: { ...AMOUNT, unprinted: 1 }, partly: [] },
];
