import { UNPROTECTED } from '../attacks/attack.ts';
import { firingModels } from '../attacks/attackers.ts';
import { harmToFirers } from '../attacks/gets-hot.ts';
import type { AttackOrder, Changes } from '../attacks/order.ts';
import { type PlainDice, rollPlain } from '../attacks/plain-dice.ts';
import { rollAttack } from '../attacks/roll.ts';
import { modelsOf } from '../attacks/target.ts';
import { rollTyped, type TypedAttack } from '../attacks/typed.ts';
import { readTypeLine } from '../attacks/weapon-rules.ts';
import type { Circumstances } from '../campaign/actions.ts';
import type { Decision, GameEvent } from '../campaign/events.ts';
import type { Game } from '../campaign/game.ts';
import type { Seated } from '../campaign/seats.ts';
import type { Dice } from '../dice.ts';
import { ok, refuse } from '../result.ts';
import { lossesFrom } from '../units/model-groups.ts';
import { type Aim, aim, conditionsOf } from './aim.ts';
import { evolveDeal } from './blip.ts';
import { hasUnseen } from './blip-actions.ts';
import { suffered } from './losses.ts';

/** Gets Hot falls on those who rolled the 1s. */
function burns(
  { firers, weaponGroup }: Aim,
  changes: Changes,
  byFirer: readonly number[],
  revealed: GameEvent & { type: 'blipsRevealed' },
): GameEvent[] {
  const groups = firingModels(weaponGroup, changes);
  const losses = [...new Set(groups)].flatMap((group) => {
    if (group.wounds === null) return [];
    const wounds = byFirer.filter((_, firer) => groups[firer] === group);
    return lossesFrom([group], harmToFirers(modelsOf(group, { ...UNPROTECTED, wounds: group.wounds }), wounds));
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
  const { firers, enemy, weaponGroup, attack, falling, range, remarks } = aimed.value;
  const [{ blip, target, changes }, { group }, step] = [order, weaponGroup.bearers[0], game.step + 1];
  const roll = rollAttack(dice, attack);
  const revealed = { type: 'blipsRevealed', side, blips: [blip], step } as const;
  return ok([
    ...(hasUnseen(firers.blip) ? [revealed] : []),
    {
      type: 'attackMade',
      ...{ side, step, blip, target, changes, range, remarks, roll },
      ...{ army: firers.deal.army, unit: group.unit.id, revision: group.revision },
      manner: weaponGroup.manner,
      weapon: weaponGroup.index,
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
