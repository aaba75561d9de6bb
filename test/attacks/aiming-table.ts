import { NEW_GAME } from '../../src/rules/campaign/game.ts';
import { importPlan } from '../../src/rules/deck/import.ts';
import { bareTable, must } from '../deck/plans.ts';

const DECK = { id: 1, plan: must(importPlan(bareTable(48))), state: { doors: {}, vented: [] }, markers: null };
const STATS = { M: '7', WS: '4', BS: '4', S: '4', T: '4', W: '1', A: '1', Ld: '7', Sv: '3+' };

export function model({ count = 1, type = 'Infantry', rules = [], ...stats }) {
  return { name: 'Model', count, type, rules, stats: { ...STATS, ...stats } };
}

function dealOf(army, slain) {
  const unit = { id: 1, name: 1, role: 'unit', warlord: false, inside: null, models: null, points: null };
  const blip = { number: 1, state: 'revealed', units: [1], sighting: { step: 1, units: [1] } };
  const losses = slain.map((dead, kind) => ({ unit: 1, kind, slain: dead, wounds: 0 }));
  return { id: army, army, seal: '', units: [unit], blips: [blip], toll: {}, losses };
}

/** One revealed blip a side on a bare deck, `apart` by so many inches, or with no counters. `slain` is for the foes. */
export function aimingTable({
  firers = [model({})],
  weapon = {},
  foes = [model({})],
  slain = [],
  apart = null,
  turn = 1,
}) {
  const gun = {
    name: 'Gun',
    count: firers[0].count,
    bearer: 0,
    range: '24"',
    strength: '4',
    ap: '5',
    type: 'Assault 1',
  };
  const armies = [
    { kinds: firers, weapons: [{ ...gun, ...weapon }], rules: [] },
    { kinds: foes, weapons: [], rules: [] },
  ];
  const at = (inches) => (apart === null ? {} : { 1: { spot: { x: 100 + Math.round(10 * inches), y: 100 } } });
  const ground = { ...NEW_GAME.mission.ground, positions: { attacker: at(0), defender: at(apart) } };
  const game = {
    ...NEW_GAME,
    mission: { ...NEW_GAME.mission, turn, deck: DECK, ground },
    deals: { attacker: dealOf(0, []), defender: dealOf(1, slain) },
  };
  return { game, me: { side: 'attacker', commanded: [0] }, cards: (army) => ({ revision: 0, card: armies[army] }) };
}
