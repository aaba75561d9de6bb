import type { Command, CommandCall, Reply } from '../src/discord/command.ts';
import { plainRollMessage } from '../src/messages/attacks/typed.ts';
import { MOST_DICE } from '../src/rules/attacks/attack.ts';
import { MAX_LABEL, MOST_SIDES } from '../src/rules/attacks/plain-dice.ts';
import { tidyName } from '../src/rules/names.ts';
import { define, integer, required, text } from './definition.ts';
import { rollLoose, send } from './play.ts';
import { isRecorded, rollRecorded } from './recorded.ts';

const definition = define('roll', 'Roll plain dice in the open, and into the game’s log', [
  required(integer('count', `How many dice, up to ${MOST_DICE}`).setMinValue(1)),
  integer('sides', 'Their sides (default 6)', [2, MOST_SIDES]),
  integer('needs', 'Count the dice that show this or more', [1, MOST_SIDES]),
  text('label', 'What the roll is for. It stays in the log, so name no secret', MAX_LABEL),
]);

function run(call: CommandCall): Promise<Reply> {
  const { options } = call;
  const plain = {
    count: options.integer('count') ?? 1,
    sides: options.integer('sides') ?? 6,
    needs: options.integer('needs'),
  };
  const label = tidyName(options.text('label') ?? '');
  if (!isRecorded(call))
    return rollLoose(call, send(call, { type: 'rollLoose', plain }), (rolled) => plainRollMessage(rolled, label));
  return rollRecorded(call, { type: 'rollDice', plain, label }, 'diceRolled', (made) =>
    plainRollMessage(made.roll, label),
  );
}

export const roll = { definition, run } satisfies Command;
