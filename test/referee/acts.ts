import { openRefereed } from '../support/refereed.ts';

export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;
export const UNDO = { type: 'undo' } as const;
export const LEAVE = { type: 'leave' } as const;
export const FORGET = { type: 'forgetMe' } as const;
export const LOCK = { type: 'lock' } as const;
export const TURN = { type: 'nextTurn' } as const;
export const ABANDON = { type: 'abandon' } as const;
export const roll = (dice = '1 2') => ({ type: 'rollDamage', ordnance: null, dice }) as const;
export const join = (side = null) => ({ type: 'join', side }) as const;
export const seat = (side, { id }) => ({ type: 'reseat', side, userId: id }) as const;
export const result = (winner) => ({ type: 'reportResult', winner }) as const;
export const rulings = (changes) => ({ type: 'changeRulings', rulings: changes }) as const;

export function campaign(opponent = null, more = {}) {
  return {
    type: 'startCampaign',
    ship: 'battleship',
    name: '',
    side: 'attacker',
    opponent: opponent?.id ?? null,
    ...more,
  };
}

export function oneOff(opponent = null) {
  const mission = { type: 'voidstrike', goal: null, lead: null };
  return { type: 'startMission', mission, side: 'attacker', opponent: opponent?.id ?? null };
}

/** Answers the request that a `join` or a `seat` made. */
export function seatAnswer({ events }, accept = true) {
  return { type: 'answerSeatRequest', request: events.find(({ type }) => type === 'seatRequested').request, accept };
}

/** `attacker` names who starts the game. Bob defends, and has joined it himself. */
export async function openMatch(attacker = 'ann', start = campaign()) {
  const table = openRefereed();
  await table[attacker].does(start);
  await table.bob.does(join());
  return table;
}

/** Sends an action that changes the channel's game, and agrees to the question that it must raise. */
export async function agreeing(person, action, moment = {}) {
  const { agreement } = (await person.send(action, moment)).refusal.cause;
  return person.does(action, { ...moment, agreed: agreement });
}

export const keyOf = (person) =>
  person
    .sees()
    .own()
    ?.key?.blips.map(({ units }) => units[0].name) ?? null;
export const draftOf = (person) =>
  person
    .sees()
    .own()
    .draft.map(([{ name }]) => name);
export const happened = ({ events }) => events.map(({ type }) => type);
