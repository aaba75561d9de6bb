import type { Activation, Battle, Combatant, Tally } from './battle-state.ts';
import type { Field, FieldChange, Vessel } from './field.ts';

export function liveBattle({ battle }: Pick<Field, 'battle'>): Battle | null {
  return battle?.victor === null ? battle : null;
}

export function activationOf(field: Pick<Field, 'battle'>, { id }: Vessel): Activation | undefined {
  return liveBattle(field)?.activations.find(({ vessel }) => vessel === id);
}

export function yetToActivate(field: Pick<Field, 'battle' | 'vessels'>): Vessel[] {
  return liveBattle(field) ? field.vessels.filter((vessel) => !activationOf(field, vessel)) : [];
}

export function hitsOn({ tallies }: Pick<Field, 'tallies'>, { id }: Vessel): number {
  return tallies.find(({ vessel }) => vessel === id)?.hits ?? 0;
}

/** Someone alone on the chart, with no battle on, is flying both sides. */
export function enemiesOf(field: Pick<Field, 'battle' | 'vessels'>, { id, pilot }: Vessel): Vessel[] {
  const enemies = field.vessels.filter((each) => each.pilot !== pilot);
  return enemies.length > 0 || liveBattle(field) ? enemies : field.vessels.filter((each) => each.id !== id);
}

/** Whether a pilot has just activated their last vessel, and the round now waits on someone else. */
export function handsOver(before: Field, after: Field, pilot: number): boolean {
  const hasSome = (field: Field): boolean => yetToActivate(field).some((vessel) => vessel.pilot === pilot);
  return hasSome(before) && !hasSome(after) && yetToActivate(after).length > 0;
}

function joined(battle: Battle, vessels: readonly Vessel[]): Battle {
  const pilots = new Set([...battle.players, ...vessels].map(({ pilot }) => pilot));
  const players = [...pilots].map((pilot): Combatant => {
    const { fielded = 0, scored = 0 } = battle.players.find((each) => each.pilot === pilot) ?? {};
    return { pilot, fielded: fielded + vessels.filter((each) => each.pilot === pilot).length, scored };
  });
  return { ...battle, players };
}

/** `did` is null to rub the mark out. */
function marked(battle: Battle, { id }: Vessel, did: Partial<Activation> | null): Battle {
  const before = battle.activations.find(({ vessel }) => vessel === id) ?? { vessel: id, flight: null, fired: false };
  const others = battle.activations.filter((each) => each !== before);
  return { ...battle, activations: did ? [...others, { ...before, ...did }] : others };
}

/** Of the field as it stood before the change. */
export function evolveBattle(field: Field, change: FieldChange): Battle | null {
  if (change.type === 'battleStarted') {
    return joined({ round: 1, players: [], activations: [], victor: null }, field.vessels);
  }
  const battle = liveBattle(field);
  if (!battle) return field.battle;
  switch (change.type) {
    case 'vesselPlaced':
      return joined(battle, [change.vessel]);
    case 'fleetDeployed':
      return joined(battle, change.vessels);
    case 'vesselMoved':
      return marked(battle, change.vessel, { flight: change.flight });
    case 'vesselFired': {
      const { vessel, target, roll } = change;
      const scored = vessel.pilot === target.pilot ? 0 : roll.hits.length;
      const players = battle.players.map((each) =>
        each.pilot === vessel.pilot ? { ...each, scored: each.scored + scored } : each,
      );
      return marked({ ...battle, players }, vessel, { fired: true });
    }
    case 'vesselMarked':
      return marked(battle, change.vessel, change.activated ? {} : null);
    case 'roundStarted':
      return { ...battle, round: change.round, activations: [] };
    case 'battleEnded':
      return { ...battle, victor: change.victor };
    default:
      return battle;
  }
}

/** Hits taken before a field's first battle count in it. A later battle starts clean. */
export function evolveTallies(field: Field, change: FieldChange): readonly Tally[] {
  const set = ({ id }: Vessel, hits: number): Tally[] => [
    ...field.tallies.filter(({ vessel }) => vessel !== id),
    { vessel: id, hits },
  ];
  if (change.type === 'vesselFired') return set(change.target, hitsOn(field, change.target) + change.roll.hits.length);
  if (change.type === 'hitsCorrected') return set(change.vessel, change.hits);
  return change.type === 'battleStarted' && field.battle ? [] : field.tallies;
}
