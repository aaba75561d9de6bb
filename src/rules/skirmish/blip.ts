import type { Hits } from '../attacks/hazards.ts';
import type { AttackRoll } from '../attacks/roll.ts';
import type { Side } from '../side.ts';
import type { Unit } from '../units/army.ts';
import type { Loss } from '../units/harm.ts';
import type { StandingOrders } from './standing-orders.ts';
import { joinedStatus, type Status, statusOf } from './status.ts';

/** Each character that leaves a unit takes a new number, so this is more than an army's size. */
export const MAX_BLIP = 300;

export type BlipState = 'hidden' | 'revealed' | 'destroyed' | 'escaped' | 'merged';

/** Secret: what a damage result did to a blip. */
export interface HiddenHits {
  readonly turn: number;
  readonly hits: Hits;
  readonly faces: readonly number[];
  /** Wounds, or hits on armour, that were not saved. */
  readonly unsaved: number;
  readonly roll: AttackRoll;
  /** The numbers came from its cards, which have the losses. Otherwise they were typed. */
  readonly byCard: boolean;
  /** All in the blip were in sight, so the table is told the outcome. */
  readonly inSight?: boolean;
  /** It was rolled with all its side's, so the table hears nothing of it by itself unless it was in sight. */
  readonly together?: boolean;
}

export interface Blip {
  readonly number: number;
  readonly state: BlipState;
  /** It has been revealed in this mission. */
  readonly seen?: true;
  /** Secret. */
  readonly units: readonly number[];
  /** Secret: the latest damage result that was rolled for in private. */
  readonly hit?: HiddenHits | null;
  /** Left out until it has done or suffered anything. */
  readonly status?: Status;
  /** What the enemy may be told, and the step that showed it. Nothing else is ever named in public. */
  readonly sighting: { readonly step: number; readonly units: readonly number[] } | null;
}

/** One side's counters for one mission. */
export interface Deal {
  /** The step that locked it. */
  readonly id: number;
  readonly army: number;
  readonly seal: string;
  /** The army as it was locked. */
  readonly units: readonly Unit[];
  readonly blips: readonly Blip[];
  readonly toll: DeathToll;
  /** Secret: the models and wounds that its units have lost. */
  readonly losses?: readonly Loss[];
  /** The step of the side's latest attack. */
  readonly attackedAt?: number;
  /** Secret. */
  readonly standing?: StandingOrders;
}

/** What a loss adds to the public count: never more than the table could see. */
export type DeathToll = Pick<Losses, 'units' | 'unseen' | 'warlord'>;

export interface Casualty {
  readonly blip: number;
  readonly units: readonly number[];
  /** Somebody in it lives, and keeps the counter. */
  readonly survives: boolean;
}

export interface LockEvent {
  readonly type: 'blipsLocked';
  readonly side: Side;
  readonly step: number;
  readonly army: number;
  readonly units: readonly Unit[];
  /** The unit ids in blip 1, blip 2 and so on. */
  readonly blips: readonly (readonly number[])[];
  readonly seal: string;
  /** A newcomer has mustered again, in place of the side's earlier blips. */
  readonly replaces: boolean;
}

export type BlipEvent = Readonly<
  | { type: 'blipsRevealed'; side: Side; blips: readonly number[]; step: number }
  | { type: 'blipsHidden'; side: Side; blips: readonly number[]; remembered: boolean }
  | { type: 'blipsDestroyed'; side: Side; casualties: readonly Casualty[]; toll: DeathToll }
  | { type: 'blipsEscaped'; side: Side; blips: readonly number[] }
  | { type: 'blipHit'; side: Side; blip: number; hit: HiddenHits }
  | { type: 'blipHitAgain'; side: Side; blip: number }
  | { type: 'characterSlain'; side: Side; unit: number; blip: number; toll: DeathToll }
  | { type: 'characterJoined'; side: Side; unit: number; from: number; to: number; emptied: boolean }
  | { type: 'characterLeft'; side: Side; unit: number; from: number; to: number }
>;

export function inPlay({ state }: Pick<Blip, 'state'>): boolean {
  return state === 'hidden' || state === 'revealed';
}

export function membersOf(deal: Deal, blip: Blip): Unit[] {
  return blip.units.flatMap((id) => deal.units.filter((unit) => unit.id === id));
}

export function lossesOf({ toll, blips }: Deal): Losses {
  const escaped = blips.filter(({ state }) => state === 'escaped').length;
  return { ...toll, escaped, onTable: blips.filter(inPlay).length };
}

export function amendBlips(deal: Deal, numbers: readonly number[], change: (blip: Blip) => Partial<Blip>): Deal {
  return {
    ...deal,
    blips: deal.blips.map((blip) => (numbers.includes(blip.number) ? { ...blip, ...change(blip) } : blip)),
  };
}

function without(deal: Deal, number: number, gone: readonly number[]): Deal {
  const rest = (units: readonly number[]): number[] => units.filter((unit) => !gone.includes(unit));
  return amendBlips(deal, [number], ({ units, state, sighting }) => ({
    units: rest(units),
    // What the bot remembers of a hidden blip must not change, or it would tell who went.
    sighting: sighting && state === 'revealed' ? { ...sighting, units: rest(sighting.units) } : sighting,
  }));
}

function counted(deal: Deal, { units, unseen, warlord }: DeathToll): Deal {
  const { toll } = deal;
  return {
    ...deal,
    toll: { units: toll.units + units, unseen: toll.unseen + unseen, warlord: toll.warlord || warlord },
  };
}

function suffer(deal: Deal, { blip, units, survives }: Casualty): Deal {
  return survives ? without(deal, blip, units) : amendBlips(deal, [blip], () => ({ state: 'destroyed' }));
}

export function evolveDeal(deal: Deal, event: BlipEvent): Deal {
  switch (event.type) {
    case 'blipsRevealed':
      return amendBlips(deal, event.blips, ({ units }) => ({
        state: 'revealed',
        seen: true,
        sighting: { step: event.step, units },
      }));
    case 'blipsHidden':
      return amendBlips(deal, event.blips, ({ sighting }) => ({
        state: 'hidden',
        sighting: event.remembered ? sighting : null,
      }));
    case 'blipsDestroyed':
      return counted(event.casualties.reduce(suffer, deal), event.toll);
    case 'blipsEscaped':
      return amendBlips(deal, event.blips, () => ({ state: 'escaped' }));
    case 'blipHit':
      return amendBlips(deal, [event.blip], () => ({ hit: event.hit }));
    case 'blipHitAgain':
      return amendBlips(deal, [event.blip], () => ({ hit: null }));
    case 'characterSlain':
      return counted(without(deal, event.blip, [event.unit]), event.toll);
    case 'characterJoined': {
      const joiner = statusOf(deal.blips[event.from - 1] ?? {});
      const moved = amendBlips(without(deal, event.from, [event.unit]), [event.to], (blip) => ({
        units: [...blip.units, event.unit],
        status: joinedStatus(statusOf(blip), joiner),
      }));
      return event.emptied ? amendBlips(moved, [event.from], () => ({ state: 'merged', sighting: null })) : moved;
    }
    case 'characterLeft': {
      const left = without(deal, event.from, [event.unit]);
      const status = deal.blips[event.from - 1]?.status;
      const blip: Blip = {
        number: event.to,
        state: 'hidden',
        units: [event.unit],
        sighting: null,
        ...(status && { status }),
      };
      return { ...left, blips: [...left.blips, blip] };
    }
  }
}

/** For when the players take the remembering back from the bot. */
export function forgetHidden(deal: Deal): Deal {
  return { ...deal, blips: deal.blips.map((blip) => (blip.state === 'hidden' ? { ...blip, sighting: null } : blip)) };
}

export function withLosses(deal: Deal, changes: readonly Loss[]): Deal {
  const losses = changes.reduce((all, change) => {
    const before = all.find(({ unit, kind }) => unit === change.unit && kind === change.kind);
    const slain = (before?.slain ?? 0) + change.slain;
    const wounds = (before?.wounds ?? 0) + change.wounds;
    return [...all.filter((each) => each !== before), { ...change, slain, wounds }];
  }, deal.losses ?? []);
  return { ...deal, losses };
}

/** Only those whom the enemy can see. Whoever has joined since counts for nothing until they are revealed. */
export function seenIn(deal: Deal, blip: Blip): Unit[] {
  return blip.state === 'revealed' ? membersOf(deal, blip).filter(({ id }) => blip.sighting?.units.includes(id)) : [];
}

/** Hidden, or joined by someone since it was revealed. */
export function hasUnseen({ state, units, sighting }: Blip): boolean {
  return state === 'hidden' || (state === 'revealed' && units.some((unit) => !sighting?.units.includes(unit)));
}

/** A side's losses as the table saw them. A score is built on these alone, so it cannot betray a hidden blip. */
export interface Losses {
  readonly units: number;
  /** Losses out of sight, which may have been more units than were counted. */
  readonly unseen: number;
  readonly warlord: boolean;
  readonly escaped: number;
  readonly onTable: number;
}
