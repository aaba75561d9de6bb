import { HAZARDS } from '../rules/attacks/hazards.ts';
import { SHIPS } from '../rules/campaign/ships.ts';
import { parseFaces } from '../rules/dice.ts';
import { EDGES, QUADRANTS } from '../rules/geometry/compass.ts';
import { SETUP_ROLLS } from '../rules/mission/setup.ts';
import { SIDES, WINNERS } from '../rules/side.ts';
import { DOUBTS } from '../rules/units/open-lines.ts';
import type { PublicView } from '../views/public.ts';
import { control } from './control.ts';

const game = { game: 'number' } as const;
const mission = { ...game, mission: 'number' } as const;
const turn = { ...mission, turn: 'number' } as const;
const answer = { answer: ['yes', 'no'] } as const;

/** Which message a control stands on, for those that redraw it. */
const face = { face: ['turn', 'panel', 'console', 'other'] } as const;
export type Face = (typeof face.face)[number];

/** The moment in a game that a control acts on. */
export function now({ id, mission }: Pick<PublicView, 'id' | 'mission'>): {
  game: number;
  mission: number;
  turn: number;
} {
  return { game: id, mission: mission.id, turn: mission.turn };
}

export const CONTROLS = {
  status: control('status', game),
  resume: control('resume', game),
  help: control('help', {}),
  helpPage: control('help-page', { topic: 'word' }),
  begin: control('begin', { with: [...SHIPS, 'damage'] }),
  join: control('join', { ...game, side: SIDES }),
  seat: control('seat', { ...game, kind: ['team', 'handover'], player: 'number', side: SIDES, ...answer }),
  result: control('result', { ...mission, winner: WINNERS, faces: 'word' }),
  proposeAllOrNothing: control('propose', mission),
  allOrNothing: control('allornothing', { ...mission, ...answer }),
  answer: control('answer', { ...game, question: 'number', ...answer }),
  acceptAlways: control('accept-always', { ...game, question: 'number' }),
  stopAccepting: control('stop-accepting', game),
  askAnyway: control('ask-anyway', { request: 'word' }),
  again: control('again', { request: 'word' }),
  changeGame: control('change-game', { request: 'word', agreed: 'word', again: ['yes', 'no'] }),
  tryAgain: control('try-again', { request: 'word' }),
  team: control('team', game),
  removeMate: control('remove-mate', { ...game, player: 'number' }),
  askUndo: control('ask-undo', { ...game, step: 'number' }),
  log: control('log', { ...game, page: 'number' }),
  saveRulings: control('save-rulings', game),
  end: control('end', mission),
  report: control('report', game),
  overview: control('overview', { page: 'number' }),
  forget: control('forget', { what: ['me', 'channel'], ...game }),

  turn: control('turn', { ...turn, faces: 'word' }),
  turnFromCall: control('turn-from-call', turn),
  done: control('done', { ...turn, ended: 'number' }),
  ship: control('ship', game),
  details: control('details', mission),
  doorDice: control('door-dice', turn),
  seal: control('seal', { ...game, step: 'number' }),
  length: control('length', { ...turn, faces: 'word' }),
  roll: control('roll', { ...mission, for: 'number', ordnance: ['yes', 'no', 'toggle'], faces: 'word' }),
  ordnance: control('ordnance', { ...turn, fired: ['yes', 'no'], ...face }),
  askDoors: control('ask-doors', turn),
  doors: control('doors', turn),
  scatter: control('scatter', turn),
  quadrant: control('quadrant', { ...turn, quadrant: QUADRANTS }),
  askVent: control('ask-vent', { ...mission, vented: 'number' }),
  vent: control('vent', { ...mission, vented: 'number' }),
  askHits: control('ask-hits', { source: HAZARDS }),
  hits: control('hits', { source: HAZARDS, test: ['leadership', 'strength'] }),

  brief: control('brief', mission),
  setup: control('setup', mission),
  setupRoll: control('setup-roll', { ...mission, roll: SETUP_ROLLS }),
  askSetupDice: control('ask-setup-dice', { ...mission, roll: SETUP_ROLLS }),
  zone: control('zone', { ...mission, side: SIDES, zone: 'word' }),
  edge: control('edge', { ...mission, edge: EDGES }),
  noSeize: control('no-seize', mission),
  askReserves: control('ask-reserves', mission),
  reserves: control('reserves', { ...game, deal: 'number' }),
  objective: control('objective', mission),
  cascade: control('cascade', { ...mission, wrecked: 'number' }),
  marker: control('marker', { ...mission, wrecked: 'number', number: 'number', is: ['victim', 'kill'] }),
  score: control('score', mission),
  sheetObjective: control('sheet-objective', mission),
  sheetResult: control('sheet-result', { ...mission, winner: WINNERS, sum: 'word' }),
  askTally: control('ask-tally', mission),
  tally: control('tally', mission),
  control: control('control', { ...turn, answer: 'word' }),
} as const;

const army = { ...game, army: 'number' } as const;
const unit = { ...army, unit: 'number' } as const;
const deal = { ...game, deal: 'number' } as const;
/** A long list takes several menus, and no two ids in a message may be the same. */
const part = { part: 'number' } as const;

const BLIP_VERBS = ['reveal', 'hide', 'destroy', 'escape', 'bringOn'] as const;
export type BlipVerb = (typeof BLIP_VERBS)[number];

export const BLIP_CONTROLS = {
  mine: control('blips', game),
  whichGame: control('which-game', { verb: ['held', 'lock', 'list', 'lookup', 'panel'], with: 'word' }),
  askList: control('ask-list', game),
  list: control('list', game),
  draft: control('draft', { ...army, page: 'number' }),
  answerList: control('answer-list', { ...army, doubt: DOUBTS, first: 'number', below: 'number', ...answer }),
  restoreDraft: control('restore-draft', { ...army, nextId: 'number' }),
  askUnits: control('ask-units', army),
  addUnits: control('add-units', army),
  pickUnit: control('pick-unit', army),
  role: control('role', unit),
  attach: control('attach', { ...unit, ...part }),
  retinue: control('retinue', { ...unit, ...part }),
  editUnit: control('edit-unit', { ...unit, edit: ['warlord', 'no-warlord', 'detach', 'remove', 'rename', 'back'] }),
  rename: control('rename', unit),
  lock: control('lock', mission),

  key: control('key', { ...deal, page: 'number' }),
  more: control('more', { ...deal, page: 'number' }),
  act: control('blip', { ...deal, verb: BLIP_VERBS, page: 'number' }),
  destroy: control('destroy', { ...deal, survivors: ['none', 'all', 'picked'], blips: 'word' }),
  pickCharacter: control('pick-character', { ...deal, ...part }),
  joinBlip: control('join-blip', { ...deal, unit: 'number', ...part }),
  character: control('character', { ...deal, unit: 'number', does: ['leave', 'die'] }),
  publish: control('publish', game),
  notes: control('notes', {}),
} as const;

/** Any set of blip numbers, short enough for a custom id. */
export function packBlips(numbers: readonly number[]): string {
  const bits = numbers.reduce((packed, number) => packed | (1n << BigInt(number)), 0n).toString(16);
  return Buffer.from(bits.padStart(bits.length + (bits.length % 2), '0'), 'hex').toString('base64url');
}

export function unpackBlips(packed: string): number[] {
  const bits = BigInt(`0x0${Buffer.from(packed, 'base64url').toString('hex')}`).toString(2);
  return [...bits].reverse().flatMap((bit, number) => (bit === '1' ? [number] : []));
}

const MOST_PACKED_FACES = 50;

/** Typed D6 faces for a custom id, or null if they do not fit one. */
export function packFaces(typed: string | null): string | null {
  const faces = parseFaces(typed ?? '', 6);
  return faces.ok && faces.value.length <= MOST_PACKED_FACES ? faces.value.join('') : null;
}

export function unpackFaces(packed: string): string {
  return [...packed].join(' ');
}
