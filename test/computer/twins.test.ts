import { describe, expect, test } from 'vitest';
import { idle } from '../../bench/computer/idle.ts';
import { SelfPlay } from '../../bench/computer/self-play.ts';
import { choose } from '../../src/computer/choose.ts';
import { readyMade } from '../../src/rosters/forces.ts';
import { floorOf } from '../../src/rules/deck/floor.ts';
import { squareSpots } from '../../src/rules/deck/table.ts';
import { sees } from '../../src/rules/geometry/sight.ts';
import { distanceBetween } from '../../src/rules/geometry/spot.ts';
import { withGuesses } from '../../src/rules/skirmish/observe.ts';
import { standingOf } from '../../src/rules/skirmish/standing-orders.ts';

// Twin games have one seed, and differ only in the Defender's secrets. The computer is the Attacker. When its two views
// may differ is judged here from the rules, and not from the views, so that a leak in `observe` fails these tests too.

const BREACHERS = readyMade('breachers').units;
const MACHINES = readyMade('machines').units;
/** The id of the one squad that both armies have. */
const SHARED = 3;
const CHANGED = BREACHERS.map((unit, index) => {
  const { card, models } = MACHINES[index % MACHINES.length];
  return index + 1 === SHARED ? unit : { ...unit, card, models };
});

const sharedBlip = ({ game }) => game.deals.defender.blips.find(({ units }) => units.includes(SHARED)).number;

function standInSight(play) {
  const { deck, ground } = play.game.mission;
  const [{ spot: from }] = Object.values(ground.positions.attacker);
  const to = squareSpots(deck.plan).find(
    (spot) => distanceBetween(from, spot) >= 50 && sees(floorOf(deck.plan, deck.state), from, spot, 90),
  );
  play.send('attacker', { type: 'alwaysAccept', scope: 'everything' });
  play.send('defender', { type: 'moveCounter', blip: sharedBlip(play), to, via: [] });
}

function showsBlip(event, play) {
  const isReveal = event.type === 'blipsRevealed' && event.side === 'defender';
  return isReveal && event.blips.some((blip) => blip !== sharedBlip(play));
}

const showsOrders = (event) => event.type === 'reactionMade' && event.side === 'defender';

/** The computer's actions over two turns, as far as the one that showed it a secret. */
function actionsInTheDark(twin, { mission, seed, level, inContact, looks = (situation) => choose(situation) }) {
  const isShown = () => play.played.findIndex(({ events }) => events.some((event) => twin.shows(event, play)));
  const defend = (situation) => (situation.choice === 'reserves' ? null : idle(situation));
  const play = new SelfPlay({
    seed,
    mission: { goal: null, lead: null, ...mission },
    players: {
      attacker: { level, army: readyMade('elites').units, choose: (situation) => looks(situation, play) },
      defender: { level, army: twin.army, choose: defend },
    },
    beforeTurn1() {
      play.send('defender', { type: 'setStandingOrders', blip: null, reactions: twin.reactions });
      if (inContact) standInSight(play);
    },
  });
  play.play(() => isShown() >= 0 || play.game.mission.turn > 2);
  expect(play.faults).toEqual([]);
  const dark = play.played.slice(0, isShown() < 0 ? undefined : isShown() + 1);
  return dark.filter(({ side, choice }) => side === 'attacker' && choice).map(({ action }) => action);
}

function inTwins(twins, game) {
  const [one, other] = twins.map((twin) => actionsInTheDark(twin, game));
  const length = Math.min(one.length, other.length);
  return [one.slice(0, length), other.slice(0, length)];
}

const OTHER_BLIPS = [
  { army: BREACHERS, reactions: [], shows: showsBlip },
  { army: CHANGED, reactions: [], shows: showsBlip },
];
const OTHER_ORDERS = [
  { army: BREACHERS, reactions: [], shows: showsOrders },
  { army: BREACHERS, reactions: ['displace', 'brace'], shows: showsOrders },
];

const APART = { mission: { type: 'voidstrike' }, seed: 5, level: 'veteran' };
const IN_CONTACT = { mission: { type: 'voidstrike' }, seed: 4, level: 'veteran', inContact: true };
const WRECKING = { mission: { type: 'wrecking', goal: 'drives' }, seed: 1, level: 'recruit' };

describe('it gives the same orders in twin games', () => {
  test.each([
    ['whatever hidden blips hold', OTHER_BLIPS, APART, 'moveCounter'],
    ['whatever hidden blips hold, as a recruit with objectives', OTHER_BLIPS, WRECKING, 'wreck'],
    ['whatever hidden blips hold, from a start in contact', OTHER_BLIPS, IN_CONTACT, 'shootAt'],
    ['whatever the standing orders, from a start in contact', OTHER_ORDERS, IN_CONTACT, 'shootAt'],
  ])('%s', (_, twins, game, reached) => {
    const [one, other] = inTwins(twins, game);
    expect(one).toEqual(other);
    expect(one.length).toBeGreaterThan(8);
    expect(one.map(({ type }) => type)).toContain(reached);
  });
});

describe('a planted peek is caught', () => {
  function atBlips(situation, { game, cards }) {
    const { army, blips } = game.deals.defender;
    const truth = blips.flatMap(({ number, units }) =>
      units.map((id) => ({ blip: number, card: cards(army, id).card })),
    );
    return choose({ ...situation, seen: withGuesses(situation.seen, truth) });
  }

  function atStandingOrders(situation, { game }) {
    const action = choose(situation);
    const wouldDisplace = standingOf(game.deals.defender).army.includes('displace');
    return action?.type === 'shootAt' && wouldDisplace ? { type: 'endPlayerTurn' } : action;
  }

  test.each([
    ['at hidden blips', OTHER_BLIPS, { ...APART, looks: atBlips }],
    ['at standing orders', OTHER_ORDERS, { ...IN_CONTACT, looks: atStandingOrders }],
  ])('%s', (_, twins, game) => {
    const [one, other] = inTwins(twins, game);
    expect(one).not.toEqual(other);
  });
});
