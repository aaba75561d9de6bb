import { DAMAGE_NAMES, QUADRANT_NAMES, SIDE_NAMES } from '../../rules/campaign/terms.ts';
import type { DamageRoll, Effect, Scatter } from '../../rules/damage/roll.ts';
import type { DamageTerms, Modifier } from '../../rules/damage/table.ts';
import { SURGE_FLIPS_ON } from '../../rules/deck/state.ts';
import { type Die, sum } from '../../rules/dice.ts';
import type { Mission } from '../../rules/mission/mission.ts';
import type { RollOff } from '../../rules/roll-off.ts';
import { type DamageResult, isColdVoid, isDark } from '../../rules/skirmish/board.ts';
import { bothHavePlaced } from '../../rules/skirmish/tabletop.ts';
import type { PublicView } from '../../views/public.ts';
import { bothSides, templateWords } from '../counters/words.ts';
import { changeSentences, doorDiceOnPlan, surgeOnPlan } from '../deck/change.ts';
import type { Tone } from '../message.ts';
import { count, faces, lines, listOf, plain, small } from '../text.ts';
import { facesLine, joined, type Line, line, markdownOf, strong } from '../wording.ts';
import { isFollowUpDue } from './follow-ups.ts';

export const DAMAGE_TONES: Readonly<Record<DamageResult, Tone>> = {
  stable: 'safe',
  surge: 'warning',
  quake: 'warning',
  wildfire: 'danger',
  depressurization: 'danger',
  collapse: 'danger',
};

const MODIFIER_NAMES: Readonly<Record<Modifier['source'], string>> = {
  ordnance: 'Ordnance',
  superstructure: 'Superstructure Failure',
  behemoth: 'Death of a Behemoth',
};

const FIRE = 'S5 AP5, Pinning, Rending (6+)';
const QUAKING_GROUND = 'This turn clear ground is **Difficult** and Difficult Terrain is **Dangerous**.';

function modifierWords({ modifiers }: DamageTerms): string[] {
  return modifiers.map(({ source, value }) => `+${value} ${MODIFIER_NAMES[source]}`);
}

/** Such as "2D6, +1 Ordnance". */
export function termsWords(terms: DamageTerms): string {
  return [terms.cargo ? '3D6 dropping the lowest (Explosive Cargo)' : '2D6', ...modifierWords(terms)].join(', ');
}

export function rollOffWords({ rounds, winner }: RollOff): string {
  const rolled = rounds.map(({ attacker, defender }) => `${faces([attacker])} v ${faces([defender])}`);
  return `Roll-off: **${SIDE_NAMES[winner]} wins** (${rolled.slice(-6).join(', then ')})`;
}

export function sumLine({ dice, terms, total }: DamageRoll): Line {
  const dropped = terms.cargo && 'lowest dropped (Explosive Cargo)';
  return line`${joined(', ', [line`Rolled ${facesLine(dice)}`, dropped, ...modifierWords(terms)])} = ${strong(String(total))}`;
}

function rulingNote({ total, effect }: DamageRoll): string | false {
  if (total === 7) return small(`This table reads a 7 as ${DAMAGE_NAMES[effect.result]} (ruling).`);
  return total > 12 && small('Over 12 counts as 12 (ruling).');
}

function doorWords(doors: readonly Die[]): string {
  const flipped = doors.flatMap(({ face }, index) => (face >= SURGE_FLIPS_ON ? [index + 1] : []));
  return flipped.length === 0
    ? '**No door moves.**'
    : `**${flipped.length === 1 ? 'Door' : 'Doors'} ${listOf(flipped)} ${flipped.length === 1 ? 'flips' : 'flip'}:** open shuts, shut opens.`;
}

/** Each door's die in this turn's Power Surge, if there were any. */
export function doorDiceWords({ damage }: Mission): string | null {
  const { onPlan, doors } = damage?.effect.result === 'surge' ? damage.effect : { doors: null };
  if (onPlan?.rolls.length) return `Door by door, ${SURGE_FLIPS_ON}+ flips. ${markdownOf([doorDiceOnPlan(onPlan)])}`;
  return doors?.length ? `Doors in order, ${SURGE_FLIPS_ON}+ flips: ${faces(doors)}` : null;
}

export function scatterWords(scatter: Scatter): string {
  return scatter ? `${sum(scatter.distance)}" to ${scatter.clock} o’clock` : 'Hit, stays put';
}

function lightWords(mission: Mission): string {
  return isDark(mission)
    ? 'The lights fail: **Night Fighting** this turn.'
    : 'The lights flare: **no Night Fighting** this turn.';
}

function surge({ mission }: PublicView, { doors, onPlan }: Extract<Effect, { result: 'surge' }>): string {
  const light = lightWords(mission);
  if (onPlan) return lines(light, surgeOnPlan(onPlan));
  if (doors === null)
    return lines(
      light,
      `Each working door opens or shuts on ${SURGE_FLIPS_ON}+. Tell me how many doors there are, and I will roll.`,
    );
  return lines(light, doors.length > 0 && doorWords(doors));
}

function caughtWords({ ground: { caught } }: Mission, where: string): string | false {
  return (
    caught !== null &&
    (bothSides(caught)
      ? `**${where}: ${bothSides(caught)}.** Their owners tap **Roll hits**.`
      : `**${where}: nobody.**`)
  );
}

function wildfire(
  { mission }: PublicView,
  { rollOff, templates, scatters }: Extract<Effect, { result: 'wildfire' }>,
): string {
  const placer = SIDE_NAMES[rollOff.winner];
  const number = `**${count(sum(templates), 'Large Blast template')}** (5"): ${faces(templates)}`;
  if (scatters === null) {
    return lines(
      rollOffWords(rollOff),
      number,
      `${placer}: place them anywhere${bothHavePlaced(mission) ? ' on the plan, and I will scatter them' : ', then tap **Scatter**'}.`,
      `Models under them take ${FIRE}.`,
    );
  }
  const onPlan = mission.ground.templates;
  const scattered = scatters.map((scatter, index) => {
    const template = onPlan[index];
    return `${index + 1}. ${scatterWords(scatter)}${template ? `: ${templateWords(template)}` : scatter ? ` (${faces(scatter.distance)})` : ''}`;
  });
  return lines(
    number,
    ...scattered,
    small(`In the order placed. 12 o’clock ${onPlan.length > 0 ? 'is north' : `points away from the ${placer}`}.`),
    caughtWords(mission, 'Within 4.5" of one'),
    `Models under them take ${FIRE}.`,
  );
}

function venting(view: PublicView, rollOff: RollOff, where: string): string {
  const { name, onPlan, awaited } = view.vents.find(({ turn }) => turn === view.mission.turn) ?? {};
  if (onPlan) return `**${changeSentences(onPlan).join('. ')}.** That is **Cold Void** for the rest of the mission.`;
  if (!name && !awaited) return 'No area there is left to vent.';
  const area = name
    ? `**${plain(name)}** is vented.`
    : `${SIDE_NAMES[rollOff.winner]}: pick an enclosed area to vent${where}.`;
  if (view.mission.deck) return area;
  const spread = name ? small('Opening or destroying one of its doors vents the next area too.') : null;
  return lines(`${area} It is **Cold Void** for the rest of the mission, and its doors shut.`, spread);
}

function collapse(view: PublicView, { rollOff, quadrant, vents }: Extract<Effect, { result: 'collapse' }>): string {
  if (!quadrant) {
    const sequel = vents ? 'Every model in it is hit, and an area vents.' : 'Every model in it is hit.';
    return lines(rollOffWords(rollOff), `${SIDE_NAMES[rollOff.winner]}: pick a quadrant. ${sequel}`);
  }
  return lines(
    `In the **${QUADRANT_NAMES[quadrant]}** quadrant, each model with Toughness takes a S4 Rending (5+) hit, and each with an Armour Value a glancing hit on 4+.`,
    caughtWords(view.mission, 'In it'),
    vents
      ? venting(view, rollOff, ', touching that quadrant (ruling)')
      : small('The hull has nothing to vent (ruling).'),
  );
}

function effectWords(view: PublicView, effect: Effect): string {
  switch (effect.result) {
    case 'stable':
      return 'The ship holds. No effect this turn.';
    case 'surge':
      return surge(view, effect);
    case 'quake':
      return lines(QUAKING_GROUND, `Terrain that was already Dangerous explodes: ${FIRE} on each model in it.`);
    case 'wildfire':
      return wildfire(view, effect);
    case 'depressurization':
      return effect.rollOff
        ? lines(rollOffWords(effect.rollOff), venting(view, effect.rollOff, ''))
        : 'The hull has nothing to vent: no further effect (ruling).';
    case 'collapse':
      return collapse(view, effect);
  }
}

function voidNote({ mission }: PublicView, { result }: Effect): string | false {
  if (result === 'wildfire' && mission.conditions.hull)
    return small('On the hull, survivors test Strength, not Pinning.');
  const hits = result === 'quake' || result === 'wildfire' || result === 'collapse';
  return hits && isColdVoid(mission) && small('Cold Void adds nothing to these hits.');
}

/** The dice, and what they do to the table. */
export function damageWords(view: PublicView, roll: DamageRoll): string {
  return lines(
    markdownOf([sumLine(roll)]),
    rulingNote(roll),
    effectWords(view, roll.effect),
    voidNote(view, roll.effect),
  );
}

/** The second player's post repeats only what still holds, unless the roll has left something to do. */
export function damageNews(view: PublicView, roll: DamageRoll): string {
  const { mission } = view;
  if (!mission.passesTurns || mission.playerTurnsEnded === 0 || isFollowUpDue(view)) return damageWords(view, roll);
  if (roll.effect.result === 'quake') return QUAKING_GROUND;
  return roll.effect.result === 'surge' ? lightWords(mission) : '';
}
