import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { ATTACK_CONTROLS, packChanges, unpackChanges } from '../../src/messages/attacks/controls.ts';
import { EVENT_CONTROLS } from '../../src/messages/club/controls.ts';
import { BLIP_CONTROLS, CONTROLS, packBlips, unpackBlips } from '../../src/messages/controls.ts';
import { COUNTER_CONTROLS } from '../../src/messages/counters/controls.ts';
import { DECK_CONTROLS } from '../../src/messages/deck/controls.ts';
import { FIELD_CONTROLS } from '../../src/messages/gravity/controls.ts';
import { ORDER_CONTROLS } from '../../src/messages/orders/controls.ts';
import { SOLO_CONTROLS } from '../../src/messages/solo/controls.ts';

const game = { game: 7 };
const mission = { ...game, mission: 12 };
const turn = { ...mission, turn: 3 };
const army = { ...game, army: 1 };
const deal = { ...game, deal: 20 };
const ownBlip = { ...deal, blip: 3 };
const playerTurn = { ...deal, turn: 2, ended: 1 };
const order = { ...playerTurn, blip: 3, target: 5, weapon: 's2.1', changes: 'AaO5' };
const deck = { ...mission, deck: 9 };
const vessel = { seen: 8, vessel: 2 };
const helm = { ...vessel, manoeuvred: 'yes', heading: '90', speed: '6' };
const shot = { ...vessel, target: 3, firepower: '4', defence: '' };

/** These ids stand on posted messages for ever. Add to them, and never change one. */
const POSTED = {
  'status:7': game,
  'resume:7': game,
  'map:7': game,
  'deploy:7:12': mission,
  'counter:7:20:1': { ...deal, page: 1 },
  'counter-aim:7:20:3:door': { ...deal, blip: 3, kind: 'door' },
  'counter-most:7:20:3:door 4': { ...deal, blip: 3, to: 'door 4' },
  'counter-go:7:20:3:178:5k2i': { ...deal, blip: 3, length: 178, stops: '5k2i' },
  'ask-templates:7:12:3': turn,
  'templates:7:12:3': turn,
  'hit-again:7:12:3:4': { ...turn, blip: 4 },
  'done:7:12:3:1': { ...turn, ended: 1 },
  'ship:7': game,
  'details:7:12': { ...game, mission: 12 },
  'door-dice:7:12:3': turn,
  'seal:7:15': { ...game, step: 15 },
  'deck-work:7:12:9': deck,
  help: {},
  'help-page:weapon rules': { topic: 'weapon rules' },
  'begin:cruiser': { with: 'cruiser' },
  'begin:damage': { with: 'damage' },
  'join:7:attacker': { ...game, side: 'attacker' },
  'seat:7:team:2:defender:yes': { ...game, kind: 'team', player: 2, side: 'defender', answer: 'yes' },
  'seat:7:handover:2:attacker:no': { ...game, kind: 'handover', player: 2, side: 'attacker', answer: 'no' },
  'result:7:12:draw:': { ...mission, winner: 'draw', faces: '' },
  'result:7:12:attacker:35': { ...mission, winner: 'attacker', faces: '35' },
  'propose:7:12': mission,
  'allornothing:7:12:yes': { ...mission, answer: 'yes' },
  'log:7:2': { ...game, page: 2 },
  'save-rulings:7': game,
  'answer-list:7:1:counts:12:14:yes': { ...army, doubt: 'counts', first: 12, below: 14, answer: 'yes' },
  'restore-draft:7:1:14': { ...army, nextId: 14 },
  'end:7:12': mission,
  'report:7': game,
  'overview:2': { page: 2 },
  'forget:me:7': { ...game, what: 'me' },
  'forget:channel:7': { ...game, what: 'channel' },

  'turn:7:12:3:': { ...turn, faces: '' },
  'length:7:12:3:4': { ...turn, faces: '4' },
  'roll:7:12:4:toggle:35': { ...mission, for: 4, ordnance: 'toggle', faces: '35' },
  'roll:7:12:4:yes:': { ...mission, for: 4, ordnance: 'yes', faces: '' },
  'ordnance:7:12:3:yes:turn': { ...turn, fired: 'yes', face: 'turn' },
  'ordnance:7:12:3:no:panel': { ...turn, fired: 'no', face: 'panel' },
  'ordnance:7:12:3:no:other': { ...turn, fired: 'no', face: 'other' },
  'ask-doors:7:12:3': turn,
  'doors:7:12:3': turn,
  'scatter:7:12:3': turn,
  'quadrant:7:12:3:nw': { ...turn, quadrant: 'nw' },
  'ask-vent:7:12:2': { ...mission, vented: 2 },
  'vent:7:12:2': { ...mission, vented: 2 },

  'brief:7:12': mission,
  'setup:7:12': mission,
  'setup-roll:7:12:objectives': { ...mission, roll: 'objectives' },
  'setup-roll:7:12:rollOff': { ...mission, roll: 'rollOff' },
  'setup-roll:7:12:zoneRoll': { ...mission, roll: 'zoneRoll' },
  'ask-setup-dice:7:12:seize': { ...mission, roll: 'seize' },
  'zone:7:12:defender:4': { ...mission, side: 'defender', zone: '4' },
  'edge:7:12:north': { ...mission, edge: 'north' },
  'no-seize:7:12': mission,
  'ask-reserves:7:12': mission,
  'reserves:7:20': deal,
  'objective:7:12': mission,
  'cascade:7:12:2': { ...mission, wrecked: 2 },
  'score:7:12': mission,
  'ask-tally:7:12': mission,
  'tally:7:12': mission,
  'control:7:12:3:nobody': { ...turn, answer: 'nobody' },

  'blips:7': game,
  'which-game:lookup:3': { verb: 'lookup', with: '3' },
  'ask-list:7': game,
  'list:7': game,
  'draft:7:1:2': { ...army, page: 2 },
  'ask-units:7:1': army,
  'add-units:7:1': army,
  'pick-unit:7:1': army,
  'role:7:1:5': { ...army, unit: 5 },
  'attach:7:1:5:0': { ...army, unit: 5, part: 0 },
  'retinue:7:1:5:0': { ...army, unit: 5, part: 0 },
  'edit-unit:7:1:5:no-warlord': { ...army, unit: 5, edit: 'no-warlord' },
  'rename:7:1:5': { ...army, unit: 5 },
  'lock:7:12': mission,
  'key:7:20:1': { ...deal, page: 1 },
  'more:7:20:1': { ...deal, page: 1 },
  'blip:7:20:reveal:0': { ...deal, verb: 'reveal', page: 0 },
  'destroy:7:20:picked:Ug': { ...deal, survivors: 'picked', blips: 'Ug' },
  'pick-character:7:20:0': { ...deal, part: 0 },
  'join-blip:7:20:5:0': { ...deal, unit: 5, part: 0 },
  'character:7:20:5:leave': { ...deal, unit: 5, does: 'leave' },
  'publish:7': game,
  notes: {},
  'answer:7:15:yes': { ...game, question: 15, answer: 'yes' },
  'accept-always:7:15': { ...game, question: 15 },
  'stop-accepting:7': game,
  'ask-anyway:900000000000000099': { request: '900000000000000099' },
  'again:900000000000000099': { request: '900000000000000099' },
  'change-game:900000000000000099:7.8:no': { request: '900000000000000099', agreed: '7.8', again: 'no' },
  'try-again:900000000000000099': { request: '900000000000000099' },
  'team:7': game,
  'remove-mate:7:2': { ...game, player: 2 },
  'marker:7:12:2:4:kill': { ...mission, wrecked: 2, number: 4, is: 'kill' },
  'sheet-objective:7:12': mission,
  'sheet-result:7:12:draw:2.2.draw': { ...mission, winner: 'draw', sum: '2.2.draw' },
  'ask-undo:7:15': { ...game, step: 15 },
  'ask-hits:wildfire': { source: 'wildfire' },
  'hits:quake:leadership': { source: 'quake', test: 'leadership' },

  'attack-unit:7:20:1': { ...deal, page: 1 },
  'attack-again:7:20:3': ownBlip,
  'attack-target:7:20:3:0': { ...ownBlip, part: 0 },
  'attack-weapon:7:20:3:5:0': { ...ownBlip, target: 5, part: 0 },
  'weapon-adjust:7:20:3:2:1:5:s2.1:AaO5': order,
  'weapon-ask:7:20:3:2:1:5:s2.1:AaO5:fill': { ...order, form: 'fill' },
  'weapon-change:7:20:3:2:1:5:s2.1:AaO5': order,
  'weapon-fill:7:20:3:2:1:5:s2.1:AaO5': order,
  'weapon-roll:7:20:3:2:1:5:s2.1:AaO5:31': { ...order, after: 31 },
  'weapon-dice:7:20:3:2:1:5:s2.1:AaO5:31': { ...order, after: 31 },
  'order-pick:7:20:2:1:0': { ...playerTurn, part: 0 },
  'order-alter:7:20:2:1:weapons': { ...playerTurn, of: 'weapons' },
  'order-roll:7:20:2:1:shoot,3,5,,,:31': { ...playerTurn, order: 'shoot,3,5,,,', after: 31 },
  'order-ask-dice:7:20:2:1:shoot,3,5,,,:31': { ...playerTurn, order: 'shoot,3,5,,,', after: 31 },
  'order-one-weapon:7:20:3:5': { ...ownBlip, target: 5 },
  'order-dice:7:12:31': { ...mission, at: 31 },
  'order-pick-dice:7:12': mission,
  'order-hit-dice:7:20:3': { ...deal, turn: 3 },
  'standing:7:20:3': ownBlip,
  'standing-unit:7:20:0': { ...deal, part: 0 },
  'standing-reactions:7:20:3': ownBlip,
  'standing-weapon:7:20:3': ownBlip,
  'turn-from-call:7:12:3': turn,
  'card-change:7:20:3:2': { ...ownBlip, unit: 2 },
  'card-pick:7:20:1': { ...deal, page: 1 },
  'card:7:20:3:2': { ...ownBlip, unit: 2 },
  'card-member:7:20:3': ownBlip,
  'card-settle:7:20:3:2': { ...ownBlip, unit: 2 },
  'card-trait:7:20:3:2': { ...ownBlip, unit: 2 },
  'card-line:7:20:3:2:weapon:0': { ...ownBlip, unit: 2, of: 'weapon', part: 0 },
  'card-form:7:20:3:2:kind:1': { ...ownBlip, unit: 2, of: 'kind', index: 1 },
  'card-lose:7:20:3:2': { ...ownBlip, unit: 2 },
  'card-ask-losses:7:20:3': ownBlip,
  'card-losses:7:20:3': ownBlip,
  'card-show:7:12:defender:5': { ...mission, side: 'defender', blip: 5 },
  'hazard-unit:7:20:3:quake:0': { ...deal, turn: 3, source: 'quake', part: 0 },
  'hazard-count:7:20:3:3:quake': { ...ownBlip, turn: 3, source: 'quake' },
  'hazard-typed:quake': { source: 'quake' },

  'deck:7': game,
  'deck-another:7:12:9:cargo:48x72:60:': { ...deck, style: 'cargo', size: '48x72', walls: '60', doors: '' },
  'deck-clear:7:12:9': deck,
  'deck-export:7:12:9': deck,
  'deck-import': {},
  'deck-doors:7:12:9:shut': { ...deck, to: 'shut' },
  'deck-vent:7:12:9': deck,
  'deck-vent-for:7:12:9:3': { ...deck, vented: 3 },
  'deck-place:7:12:9:bot:setup': { ...deck, by: 'bot', face: 'setup' },

  'gravity-chart': {},
  'gravity-page:2': { page: 2 },
  'gravity-generate': {},
  'gravity-ask-body': {},
  'gravity-body-form': {},
  'gravity-remove-body:8': { seen: 8 },
  'gravity-clear-vessels:8:mine': { seen: 8, whose: 'mine' },
  'gravity-undo:8': { seen: 8 },
  'gravity-answer-undo:8:1:accept': { seen: 8, asker: 1, answer: 'accept' },
  'gravity-ask-roll:15:7.5:7:4:': { base: 15, distance: '7.5', category: 7, firepower: '4', defence: '' },
  'gravity-roll-form:7': { category: 7 },
  'gravity-ask-drift:7:4:3:90:6': { category: 7, diameter: '4', distance: '3', angle: '90', speed: '6' },
  'gravity-drift-form:7:4': { category: 7, diameter: '4' },
  'gravity-ask-vessel': {},
  'gravity-vessel-form': {},
  'gravity-pick-vessel:8:1': { seen: 8, part: 1 },
  'gravity-helm:8:2': vessel,
  'gravity-plot:8:2:yes:90:6': helm,
  'gravity-ask-course:8:2:yes:90:6': helm,
  'gravity-course-form:8:2': vessel,
  'gravity-fly:8:2:yes:90:6': helm,
  'gravity-ask-edit:8:2': vessel,
  'gravity-edit-form:8:2': vessel,
  'gravity-remove-vessel:8:2': vessel,
  'gravity-pick-target:8:2:1': { ...vessel, part: 1 },
  'gravity-aim:8:2:3': { ...vessel, target: 3 },
  'gravity-fire:8:2:3:4:': shot,
  'gravity-ask-dice:8:2:3:4:': shot,
  'gravity-dice-form:8:2:3': { ...vessel, target: 3 },
  'gravity-odds:15:yes:4:2': { base: 15, well: 'yes', firepower: 4, defence: 2 },
  'gravity-ask-fleet': {},
  'gravity-fleet-form': {},
  'gravity-bridge': {},
  'gravity-fly-fire:8:2:yes:90:6:1': { ...helm, part: 1 },
  'gravity-mark:8:2:yes': { ...vessel, activated: 'yes' },
  'gravity-round:8:3': { seen: 8, round: 3 },
  'gravity-ask-end': {},
  'gravity-end:8:0': { seen: 8, part: 0 },
  'gravity-dispute:8': { seen: 8 },
  'gravity-confirm-dispute:9:8': { seen: 9, asOf: 8 },
  'gravity-details': {},
  'gravity-log': {},
  'gravity-log-page:2': { page: 2 },

  'event-join:4:either': { event: 4, side: 'either' },
  'event-leave:4': { event: 4 },
  'event-table:4': { event: 4 },
  'event-bring:4': { event: 4 },
  'event-friendly:4': { event: 4 },
  'event-standings:4:1': { event: 4, page: 1 },
  'event-report:4': { event: 4 },
  'event-corrections:4': { event: 4 },
  'event-pick-correction:4': { event: 4 },
  'event-agree:4:2:9:draw': { event: 4, round: 2, table: 9, winner: 'draw' },
  'event-tools:4:2': { event: 4, round: 2 },
  'event-pick-round:4': { event: 4 },
  'event-pick-table:4:2:1': { event: 4, round: 2, part: 1 },
  'event-enter:4:2:9:table': { event: 4, round: 2, table: 9, winner: 'table' },
  'event-ask-points:4:2:9': { event: 4, round: 2, table: 9 },
  'event-points:4:2:9': { event: 4, round: 2, table: 9 },
  'event-ask-call-off:4': { event: 4 },
  'event-call-off:4': { event: 4 },
  'event-pairings:4': { event: 4 },
  'event-pick-player:4:1': { event: 4, part: 1 },
  'event-swap:4:6:1': { event: 4, player: 6, part: 1 },
  'event-share:4:6:1': { event: 4, player: 6, part: 1 },
  'event-sit-out:4:6': { event: 4, player: 6 },
  'event-drop:4:6': { event: 4, player: 6 },
  'event-close:4:2:5k2i:no': { event: 4, round: 2, seen: '5k2i', sure: 'no' },
  'event-answer:4:1:yes': { event: 4, id: 1, answer: 'yes' },

  'solo-now': {},
  'solo-set-up:7:1': { game: 7, mission: 1 },
  'solo-level:7:veteran': { game: 7, level: 'veteran' },
  'solo-ask-list:7': { game: 7 },
  'solo-list:7': { game: 7 },
  'solo-own-force:7': { game: 7 },
};

const ALL = [
  ATTACK_CONTROLS,
  ORDER_CONTROLS,
  CONTROLS,
  BLIP_CONTROLS,
  DECK_CONTROLS,
  COUNTER_CONTROLS,
  FIELD_CONTROLS,
  EVENT_CONTROLS,
  SOLO_CONTROLS,
].flatMap(Object.values);
const nameOf = (id) => id.split(':')[0];

test('every posted id is still read and written as it was', () => {
  for (const [id, args] of Object.entries(POSTED)) {
    const control = ALL.find(({ name }) => name === nameOf(id));
    expect([control?.parse(id), control?.id(args)]).toEqual([args, id]);
  }
  expect([packChanges({ models: 10, cover: 5 }), unpackChanges('AaO5')]).toEqual(['AaO5', { models: 10, cover: 5 }]);
  // Blips 1, 4 and 6 are the byte 0101 0010.
  expect([packBlips([1, 4, 6]), unpackBlips('Ug')]).toEqual(['Ug', [1, 4, 6]]);
});

test('every control is pinned above, and has exactly one handler', () => {
  const pinned = Object.keys(POSTED).map(nameOf);
  const handled = COMMANDS.flatMap(({ controls = [] }) => controls.map(({ name }) => name));
  expect(ALL.map(({ name }) => name).filter((name) => !pinned.includes(name))).toEqual([]);
  expect(pinned.filter((name) => !handled.includes(name))).toEqual([]);
  expect(handled.filter((name, index) => handled.indexOf(name) !== index)).toEqual([]);
});

test.each(['quadrant:7:12:3', 'quadrant:7:12:3:nw:1', 'quadrant:7:12:x:nw', 'quadrant:7:12:3:up'])(
  '%s is not read as a control',
  (id) => expect(CONTROLS.quadrant.parse(id)).toBeNull(),
);
