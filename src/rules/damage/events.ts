import type { Hits } from '../attacks/hazards.ts';
import type { AttackRoll } from '../attacks/roll.ts';
import type { StrengthTests, Tests } from '../attacks/void.ts';
import { changedDeck } from '../deck/deck.ts';
import type { DeckChange } from '../deck/state.ts';
import type { Die } from '../dice.ts';
import type { Quadrant } from '../geometry/compass.ts';
import type { BySide, Side } from '../side.ts';
import type { Template } from '../skirmish/ground.ts';
import { type DamageRoll, type Effect, type Scatter, ventsAnArea } from './roll.ts';
import type { ShipState, Vent } from './ship-state.ts';

/** Dice that a player rolls in the open, on typed numbers. They change no blip: the table applies them. */
export type OpenRollEvent = Readonly<
  | { type: 'hitsRolled'; side: Side; hits: Hits; roll: AttackRoll }
  | { type: 'blastTested'; side: Side; tests: StrengthTests }
  | { type: 'jumpTested'; side: Side; tests: Tests }
>;

const VENTS_KEPT = 16;

function followedUp<S extends ShipState, R extends Effect['result']>(
  mission: S,
  result: R,
  change: Partial<Extract<Effect, { result: R }>>,
): S {
  const { damage } = mission;
  if (damage?.effect.result !== result) return mission;
  return { ...mission, damage: { ...damage, effect: { ...damage.effect, ...change } } };
}

function inVent<S extends ShipState>(mission: S, turn: number | null, change: Partial<Vent>): S {
  return { ...mission, vents: mission.vents.map((vent) => (vent.turn === turn ? { ...vent, ...change } : vent)) };
}

function damaged<S extends ShipState>(mission: S, roll: DamageRoll): S {
  const winner = ('rollOff' in roll.effect && roll.effect.rollOff?.winner) || null;
  const vent: Vent = { turn: mission.turn, winner, quadrant: null, name: null, onPlan: null };
  const vents = ventsAnArea(roll.effect) ? [...mission.vents, vent] : mission.vents;
  const earlierVents = mission.earlierVents + Math.max(0, vents.length - VENTS_KEPT);
  return { ...mission, damage: roll, ordnance: false, vents: vents.slice(-VENTS_KEPT), earlierVents };
}

export type DamageEvent =
  | OpenRollEvent
  | Readonly<
      | { type: 'damageRolled'; turn: number; roll: DamageRoll }
      | { type: 'doorsRolled'; doors: readonly Die[] }
      | { type: 'templatesScattered'; scatters: readonly Scatter[] }
      | { type: 'templatesLanded'; templates: readonly Template[] }
      | { type: 'countersCaught'; caught: BySide<readonly number[]> }
      | { type: 'quadrantChosen'; quadrant: Quadrant }
      | { type: 'ventNamed'; turn: number; name: number }
      /** `turn` is that of the roll that it answers, if any. */
      | { type: 'areaVented'; turn: number | null; change: DeckChange }
    >;

export function evolveDamage<S extends ShipState>(mission: S, event: DamageEvent): S {
  switch (event.type) {
    case 'damageRolled': {
      const { effect } = event.roll;
      const deck = effect.result === 'surge' && effect.onPlan ? changedDeck(mission.deck, effect.onPlan) : mission.deck;
      return damaged({ ...mission, deck }, event.roll);
    }
    case 'doorsRolled':
      return followedUp(mission, 'surge', { doors: event.doors });
    case 'templatesScattered':
      return followedUp(mission, 'wildfire', { scatters: event.scatters });
    case 'templatesLanded':
      return { ...mission, ground: { ...mission.ground, templates: event.templates } };
    case 'countersCaught':
      return { ...mission, ground: { ...mission.ground, caught: event.caught } };
    case 'quadrantChosen': {
      const { quadrant } = event;
      return inVent(followedUp(mission, 'collapse', { quadrant }), mission.turn, { quadrant });
    }
    case 'ventNamed':
      return inVent(mission, event.turn, { name: event.name });
    case 'areaVented':
      return inVent({ ...mission, deck: changedDeck(mission.deck, event.change) }, event.turn, {
        onPlan: event.change,
      });
    case 'hitsRolled':
    case 'blastTested':
    case 'jumpTested':
      return mission;
  }
}

const DAMAGE_EVENTS: Readonly<Record<DamageEvent['type'], true>> = {
  damageRolled: true,
  doorsRolled: true,
  templatesScattered: true,
  templatesLanded: true,
  countersCaught: true,
  quadrantChosen: true,
  ventNamed: true,
  areaVented: true,
  hitsRolled: true,
  blastTested: true,
  jumpTested: true,
};

export function isDamageEvent(event: { readonly type: string }): event is DamageEvent {
  return Object.hasOwn(DAMAGE_EVENTS, event.type);
}
