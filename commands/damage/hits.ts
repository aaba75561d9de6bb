import type { Answer, Call, CommandCall, Reply } from '../../src/discord/command.ts';
import { hitsButton } from '../../src/messages/damage/follow-ups.ts';
import { hitsMessage } from '../../src/messages/damage/hits.ts';
import { followedBy, type Message, row } from '../../src/messages/message.ts';
import { turnButtons } from '../../src/messages/next-moves.ts';
import { HAZARDS, type Hits, type UnitProfile } from '../../src/rules/attacks/hazards.ts';
import type { AttackRoll } from '../../src/rules/attacks/roll.ts';
import { MOST_MODELS, type Surroundings } from '../../src/rules/attacks/void.ts';
import { DAMAGE_NAMES } from '../../src/rules/campaign/terms.ts';
import { surroundingsOf } from '../../src/rules/damage/ship-state.ts';
import { isDark } from '../../src/rules/skirmish/board.ts';
import { choice, flag, integer, required, sub } from '../definition.ts';
import { chosen, diceOption } from '../options.ts';
import { peek, rollLoose, send } from '../play.ts';
import { isRecorded, rollRecorded } from '../recorded.ts';

const SOURCE_NAMES = Object.fromEntries(HAZARDS.map((source) => [source, DAMAGE_NAMES[source]]));

export const HITS_SUBCOMMAND = sub(
  'hits',
  'Roll wounds, saves and Pinning for one unit caught by Catastrophic Damage',
  [
    required(choice('source', 'What hit the unit', SOURCE_NAMES)),
    required(integer('count', 'How many of its models were hit', [1, MOST_MODELS])),
    integer('toughness', 'The unit’s Toughness', [1, 12]),
    integer('armour', 'A vehicle’s Armour Value, in place of Toughness', [2, 16]),
    integer('save', 'Armour save: 3 for 3+. Leave out for none', [2, 6]),
    integer('invulnerable', 'Invulnerable save: 5 for 5+', [2, 6]),
    flag('heavy', 'The Heavy sub-type: re-roll armour saves against Wildfire'),
    integer('leadership', 'Leadership, for the Pinning test', [2, 12]),
    diceOption('wound rolls, saves, re-rolls, then tests'),
    integer('strength', 'The models’ own Strength, for Wildfire on the outer hull', [1, 20]),
    flag('packs', 'Jump or jet packs: re-roll failed Strength tests'),
    integer('wounds', 'Wounds a model, to count survivors on the outer hull (default 1)', [1, 20]),
    flag('hull', 'The unit is on the outer hull (default: as in this channel’s game)'),
  ],
);

function profileOf({ options }: CommandCall): UnitProfile {
  return {
    toughness: options.integer('toughness'),
    armour: options.integer('armour'),
    save: options.integer('save'),
    invulnerable: options.integer('invulnerable'),
    heavy: options.flag('heavy') ?? false,
    leadership: options.integer('leadership'),
    strength: options.integer('strength'),
    packs: options.flag('packs') ?? false,
    wounds: options.integer('wounds'),
  };
}

export function surroundingsAt(call: Call): Surroundings | null {
  const views = peek(call);
  return views && surroundingsOf(views.view.mission);
}

export function rollHits(call: Call, typed: Hits, dice: string | null): Promise<Reply> {
  const word = (taken: Hits, outcome: AttackRoll): Message => {
    const live = peek(call);
    const next = row(hitsButton(taken.source, 'Another unit'), ...(live ? turnButtons(live.view) : []));
    return followedBy(hitsMessage(taken, outcome, surroundingsAt(call)), next);
  };
  if (isRecorded(call)) {
    return rollRecorded(call, { type: 'takeHits', hits: typed, dice }, 'hitsRolled', (made) =>
      word(made.hits, made.roll),
    );
  }
  const watched = peek(call);
  const taken = { ...typed, dark: watched !== null && isDark(watched.view.mission) };
  return rollLoose(call, send(call, { type: 'rollHits', hits: taken, dice }), (outcome) => word(taken, outcome));
}

export function hits(call: CommandCall): Answer {
  const taken: Hits = {
    source: chosen(call, 'source', HAZARDS) ?? 'quake',
    count: call.options.integer('count') ?? 0,
    hull: call.options.flag('hull') ?? surroundingsAt(call)?.hull ?? false,
    profile: profileOf(call),
  };
  return rollHits(call, taken, call.options.text('dice'));
}
