import type { Circumstances } from '../actions.ts';
import { evolveDeal } from '../blips/blip.ts';
import { hasUnseen } from '../blips/moves.ts';
import type { Seated } from '../campaign/seats.ts';
import { suffered } from '../cards/losses.ts';
import { lossesFrom } from '../cards/squad.ts';
import type { Dice } from '../dice.ts';
import type { Decision, GameEvent } from '../events.ts';
import type { Game } from '../game.ts';
import { ok, refuse } from '../result.ts';
import { type Aim, aim } from './aim.ts';
import { UNPROTECTED } from './attack.ts';
import { firingRanks } from './attackers.ts';
import { harmToFirers } from './gets-hot.ts';
import type { AttackOrder, Changes } from './order.ts';
import { type PlainDice, rollPlain } from './plain-dice.ts';
import { rollAttack } from './roll.ts';
import { modelsOf } from './target.ts';
import { conditionsOf, rollTyped, type TypedAttack } from './typed.ts';
import { readTypeLine } from './weapon-rules.ts';

/** Gets Hot falls on those who rolled the 1s. */
function burns(
  { firers, arm }: Aim,
  changes: Changes,
  byFirer: readonly number[],
  revealed: GameEvent & { type: 'blipsRevealed' },
): GameEvent[] {
  const ranks = firingRanks(arm, changes);
  const losses = [...new Set(ranks)].flatMap((rank) => {
    if (rank.wounds === null) return [];
    const wounds = byFirer.filter((_, firer) => ranks[firer] === rank);
    return lossesFrom([rank], harmToFirers(modelsOf(rank, { ...UNPROTECTED, wounds: rank.wounds }), wounds));
  });
  const deal = evolveDeal(firers.deal, revealed);
  const party = { ...firers, deal, blip: deal.blips[firers.blip.number - 1] ?? firers.blip };
  return suffered(party, losses);
}

/** With `after`, only if the side's latest attack is still the one of that step: a second tap rolls nothing. */
export function declareAttack(
  game: Game,
  me: Seated,
  order: AttackOrder & { readonly after?: number; readonly anyway?: boolean },
  { dice, cards }: Pick<Circumstances, 'dice' | 'cards'>,
): Decision {
  const { side } = me;
  const latest = game.deals[side]?.attackedAt ?? 0;
  if (!order.anyway && (order.after ?? latest) !== latest) return refuse({ reason: 'attackMade' });
  const aimed = aim(game, me, order, cards);
  if (!aimed.ok) return aimed;
  const { firers, enemy, arm, attack, falling, range, remarks } = aimed.value;
  const [{ blip, target, changes }, { rank }, step] = [order, arm.bearers[0], game.step + 1];
  const roll = rollAttack(dice, attack);
  const revealed = { type: 'blipsRevealed', side, blips: [blip], step } as const;
  return ok([
    ...(hasUnseen(firers.blip) ? [revealed] : []),
    {
      type: 'attackMade',
      ...{ side, step, blip, target, changes, range, remarks, roll },
      ...{ army: firers.deal.army, unit: rank.unit.id, revision: rank.revision },
      manner: arm.manner,
      weapon: arm.index,
      ordnance: game.mission.turn > 0 && attack.rules.ordnance === true,
    },
    ...suffered(enemy, lossesFrom(falling ?? [], roll.harm)),
    ...burns(aimed.value, changes, roll.overheating?.byFirer ?? [], revealed),
  ]);
}

export function declareTyped({ mission }: Game, { side }: Seated, typed: TypedAttack, dice: Dice): Decision {
  const roll = rollTyped(dice, typed, conditionsOf(mission));
  const ordnance = mission.turn > 0 && readTypeLine(typed.rules).rules.ordnance === true;
  return roll.ok
    ? ok([{ type: 'attackTyped', side, melee: typed.against !== null, ordnance, roll: roll.value }])
    : roll;
}

export function declareDice(game: Game, { side }: Seated, plain: PlainDice, labelled: boolean, dice: Dice): Decision {
  const roll = rollPlain(dice, plain);
  return roll.ok ? ok([{ type: 'diceRolled', side, label: labelled ? game.step + 1 : null, roll: roll.value }]) : roll;
}
