import { openRefereed } from './refereed.ts';

/** A club event at the referee alone. People are their user ids, and `steward` is an organiser. */
export async function openRefereedEvent({
  ship = 'frigate',
  starter = 'host',
  seed = 1,
  rig = openRefereed({ seed }),
} = {}) {
  const placeOf = (channelId) => ({ guildId: rig.place.guildId, channelId, channelName: null });
  const actorOf = (userId) => ({ userId, organiser: userId === 'steward' });
  const hall = `hall ${seed}`;
  let requests = 0;

  async function send(user, action, channel = hall) {
    const id = `${hall} request ${++requests}`;
    const ref = { place: placeOf(channel) };
    const verdict = await rig.referee().act(actorOf(user), ref, action, id);
    void rig.referee().answered(actorOf(user), ref, id, true);
    return verdict;
  }
  async function does(user, action, channel) {
    const verdict = await send(user, action, channel);
    if (!verdict.ok) throw new Error(`${user} was refused ${action.type}: ${verdict.refusal.cause.reason}`);
    return verdict.value;
  }
  const look = (user) => rig.referee().lookAtEvent(actorOf(user), { place: placeOf(hall) }).value;
  const closing = (user) => ({
    type: 'closeRound',
    round: look(user).view.rounds.length,
    seen: look(user).closing().value?.digest ?? '',
  });

  await does(starter, { type: 'startEvent', ship, name: 'Ash' });
  return {
    rig,
    hall,
    send,
    does,
    look,
    closing,
    refusal: async (user, action, channel) => (await send(user, action, channel)).refusal?.cause.reason ?? null,
    view: () => look('watcher').view,
    game: (user, channel) => rig.referee().look(actorOf(user), { place: placeOf(channel) }).value,
    joins: (user, side = null) => does(user, { type: 'signUp', side, name: user.toUpperCase() }),
    calls: (user = starter) => does(user, closing(user)),
    opens: (user, channel) => does(user, { type: 'fetchTable', move: true }, channel),
  };
}
