// What a release's fixture records of its games: only what happened in them. No later change to a rule or to the
// wording may alter these, whereas it may alter a score, an offered order or a sentence.

import { movesOf } from '../../src/store/history.ts';

const actor = (userId) => ({ userId, organiser: false });
const asJson = (value) => JSON.parse(JSON.stringify(value));

/** Every die within a value. They are sorted, since the order of its fields is no fact of the game. */
function facesIn(value): string {
  const faces = [...JSON.stringify(value).matchAll(/"face":(\d+)/g)].map(([, face]) => Number(face));
  return faces.sort((a, b) => a - b).join(' ');
}

function lastingSide(views, side) {
  const { key, draft, question } = views.own();
  const deal = key && views.armoury().observation().deals[side];
  return {
    key: key?.blips.map(({ number, units }) => ({ number, units: units.map(({ name }) => name) })),
    losses: deal?.losses,
    reactions: deal?.standing?.army,
    draft: draft.flat().map(({ name }) => name),
    draftQuestion: question?.doubt,
    notes: views.notes().map(({ text }) => text),
  };
}

export function lastingGame(referee, db, place) {
  const look = (userId) => referee.look(actor(userId), { place }).value;
  const views = look('watcher');
  const { id, seats, finish, computer, counters, questions, mission } = views.view;
  const sides = ['attacker', 'defender'].map((side) => ({
    players: seats[side].map((userId) => ({ userId, ...lastingSide(look(userId), side) })),
    blips: counters[side]?.map(({ number, state }) => ({ number, state })),
    spots: Object.entries(mission.ground.positions[side]).map(([blip, { spot }]) => `${blip} at ${spot.x},${spot.y}`),
  }));
  return asJson({
    place,
    sides,
    turn: mission.turn,
    finish,
    level: computer?.level,
    waiting: questions.map(({ kind }) => kind),
    undone: views.log().flatMap(({ step, undone }) => (undone ? step : [])),
    dice: movesOf(db, id)
      .map(({ events }) => facesIn(events))
      .filter(Boolean),
  });
}

export function lastingField(referee, place) {
  const { view } = referee.lookAtField(actor('watcher'), { place }).value;
  return asJson({
    place,
    round: view.battle?.round,
    hits: view.tallies,
    bodies: view.bodies.map((body) => ({ name: view.nameOf(body), category: body.category, at: body.at })),
    vessels: view.vessels.map((vessel) => ({
      name: view.nameOf(vessel),
      owner: view.ownerOf(vessel),
      at: vessel.at,
      heading: vessel.heading,
    })),
  });
}

export function lastingEvent(referee, place) {
  const { view } = referee.lookAtEvent(actor('watcher'), { place }).value;
  const users = (people) => people.map(({ userId }) => userId);
  return asJson({
    place,
    isOver: Boolean(view.end),
    rounds: view.rounds.map(({ tables }) =>
      tables.map(({ players, result }) => ({
        attacker: users(players.attacker),
        defender: users(players.defender),
        winner: result?.winner,
      })),
    ),
  });
}
