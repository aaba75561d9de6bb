import { type Dice, tray } from '../dice.ts';
import { findEvent } from '../result.ts';
import type { Side } from '../side.ts';
import type { Loss } from '../units/harm.ts';
import { isAlive } from '../units/model-groups.ts';
import { cardsIn, type Skirmish } from './battle.ts';
import { hasUnseen } from './blip.ts';
import { consequencesOf } from './consequences.ts';
import type { SkirmishEvent } from './events.ts';
import { evolveSkirmish } from './evolve.ts';
import { suffered } from './losses.ts';
import { type Party, partyOf } from './party.ts';

const CHANGE_SIGHT: readonly SkirmishEvent['type'][] = [
  'countersPlaced',
  'counterMoved',
  'doorsMoved',
  'blipsRevealed',
];

/** An order as it is carried out: its events so far, and the skirmish as they have left it. */
export class Resolution {
  readonly events: SkirmishEvent[] = [];
  /** For the rolls that nobody ordered, such as a Reaction's. No entered face can decide them. */
  readonly botsDice: Dice;
  /** The step that these events will be. */
  readonly step: number;
  #state: Skirmish;
  #played = 0;

  constructor(state: Skirmish, dice: Dice) {
    this.#state = state;
    this.step = state.step + 1;
    this.botsDice = tray(dice.pick);
  }

  get state(): Skirmish {
    this.#state = this.events.slice(this.#played).reduce(evolveSkirmish, this.#state);
    this.#played = this.events.length;
    return this.#state;
  }

  /** Adds these events, and whoever is seen as a result. */
  add(...events: readonly SkirmishEvent[]): void {
    const before = this.state;
    this.events.push(...events);
    if (!events.some(({ type }) => CHANGE_SIGHT.includes(type))) return;
    const upshot = { changesSight: true, endsPlayerTurn: false };
    this.events.push(...consequencesOf(before, this.state, cardsIn(before), upshot, findEvent(events, 'counterMoved')));
  }

  /** A blip as it now stands, with any models that are unseen. Null once it is out of play or has none left. */
  party(side: Side, blip: number): Party | null {
    const party = partyOf(this.state, side, blip, cardsIn(this.state));
    return party.ok && party.value.groups.some(isAlive) ? party.value : null;
  }

  reveal(side: Side, blip: number): void {
    const counter = this.state.deals[side]?.blips[blip - 1];
    if (counter && hasUnseen(counter)) this.add({ type: 'blipsRevealed', side, blips: [blip], step: this.step });
  }

  lose(side: Side, blip: number, losses: readonly Loss[]): void {
    const party = losses.length > 0 && this.party(side, blip);
    if (party) this.add(...suffered(party, losses));
  }
}
