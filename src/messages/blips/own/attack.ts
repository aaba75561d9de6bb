import type { AttackOrder, Change } from '../../../rules/attacks/order.ts';
import { summaryOf } from '../../../rules/attacks/roll.ts';
import { isBlank } from '../../../rules/attacks/weapon-groups.ts';
import type { Refusal } from '../../../rules/campaign/refusal.ts';
import { clip } from '../../../rules/names.ts';
import { opposite } from '../../../rules/side.ts';
import type { AttackPreview, OwnWeapon, TargetInSight } from '../../../views/armoury.ts';
import type { PublicEvent } from '../../../views/log.ts';
import type { UnitOrders } from '../../../views/orders.ts';
import type { KeyedView, OwnAttack, OwnBlip } from '../../../views/side.ts';
import { kindName, profileLine } from '../../attacks/card.ts';
import { ATTACK_CONTROLS, type OrderSlots, packChanges } from '../../attacks/controls.ts';
import { expectedWords, noteLines, previewLines } from '../../attacks/needs.ts';
import { outcomeWords } from '../../attacks/outcome.ts';
import { rollLines } from '../../attacks/rolls.ts';
import { eventsWords } from '../../campaign/events.ts';
import { BLIP_CONTROLS } from '../../controls.ts';
import { counterWords, inchesOf } from '../../counters/words.ts';
import type { Block, Button, Choice, Secret } from '../../message.ts';
import { button, menu, row, secret } from '../../message.ts';
import { needsAcceptLine } from '../../orders/preview.ts';
import { MENU_SIZE, menus, type Page } from '../../pages.ts';
import { refusalWords } from '../../refusals.ts';
import { count, lines, plain, small } from '../../text.ts';
import { markdownOf } from '../../wording.ts';
import { blipChoice, labels, pageOfBlip } from './key.ts';

// None of these can be edited later, so each gives an enemy by its number alone.

const MOST_MENUS = 12;

export function dealSlots({ id, key }: KeyedView): { game: number; deal: number } {
  return { game: id, deal: key.deal };
}

/** For a control that must not outlast the player turn. */
export function playerTurnSlots(view: KeyedView): { game: number; deal: number; turn: number; ended: number } {
  return { ...dealSlots(view), turn: view.mission.turn, ended: view.mission.playerTurnsEnded };
}

export function orderSlots(view: KeyedView, order: AttackOrder): OrderSlots {
  return { ...playerTurnSlots(view), ...order, changes: packChanges(order.changes) };
}

export function consoleButton(view: KeyedView, blip: number, label = 'Back'): Button {
  return button(BLIP_CONTROLS.key.id({ ...dealSlots(view), page: pageOfBlip(view.key, blip) }), label);
}

function ownLine({ key }: KeyedView, blip: number): string {
  return `**${blip}** ${plain(labels(key.blips[blip - 1]?.units ?? []))}`;
}

/** For the units that the core can offer no attack, since a card is blank. A weapon at a time, the bot asks what it lacks. */
export function attackMenu(view: KeyedView, page: Page<OwnBlip>, units: readonly UnitOrders[]): Block | null {
  const hasTarget = view.counters[opposite(view.side)]?.some(({ state }) => state === 'revealed');
  const blank = units.filter(({ lacksNumbers }) => lacksNumbers).map(({ blip }) => blip);
  const ready = page.items.filter((blip) => hasTarget && blank.includes(blip.number) && !blip.inReserve);
  return menu(
    ATTACK_CONTROLS.pickUnit.id({ ...dealSlots(view), page: page.index }),
    'Attack with…',
    ready.map(blipChoice),
  );
}

export function targetQuestion(view: KeyedView, blip: number, targets: readonly TargetInSight[]): Secret {
  const choices = targets.map(({ number, range }) => ({
    value: String(number),
    label: `${counterWords(opposite(view.side), number)}${range === null ? '' : ` · ${inchesOf(range)} away`}`,
  }));
  return secret(
    view.side,
    lines('### Attack whom?', ownLine(view, blip), small('The turn’s post says what each of them is.')),
    ...menus((part) => ATTACK_CONTROLS.pickTarget.id({ ...dealSlots(view), blip, part }), 'The target…', choices),
    row(consoleButton(view, blip)),
  );
}

export function weaponChoice({ key, manner, weapon, models, kind }: OwnWeapon): Choice {
  const name = weapon.name || 'A weapon that is not on the card';
  const profile = isBlank(weapon) ? 'I will ask for its numbers' : profileLine(weapon);
  return {
    value: key,
    label: clip(`${manner === 'shoot' ? 'Shoot' : 'Fight'}: ${name}${weapon.name ? ` ×${models}` : ''}`, 100),
    description: clip(`${kindName(kind)} · ${profile}`, 100),
  };
}

export function weaponQuestion(
  view: KeyedView,
  blip: number,
  target: number,
  weaponGroups: readonly OwnWeapon[],
): Secret {
  const id = (part: number): string => ATTACK_CONTROLS.pickWeapon.id({ ...dealSlots(view), blip, target, part });
  return secret(
    view.side,
    lines('### With what?', `${ownLine(view, blip)} against ${counterWords(opposite(view.side), target)}`),
    ...menus(id, 'The weapon…', weaponGroups.map(weaponChoice)).slice(0, MOST_MENUS),
    row(consoleButton(view, blip)),
  );
}

function adjustment(change: Change, value: number, label: string): Choice {
  return { value: packChanges({ [change]: value }), label };
}

function adjustments({ weaponGroup, preview, remarks, order }: AttackPreview): Choice[] {
  const near = remarks.includes('halfRange');
  const vented = preview.reasons.some((reason) => reason.startsWith('void'));
  const fewer = [1, 2, 3, 4, 5, 6, 8, 10].filter((models) => models !== (order.changes.models ?? weaponGroup.models));
  return [
    ...(weaponGroup.manner === 'fight'
      ? [1, 2, 0].map((extra) =>
          adjustment(
            'extra',
            extra,
            extra ? `+${count(extra, 'attack')} each: a charge, a second weapon` : 'No extra attacks',
          ),
        )
      : [6, 5, 4, 0].map((cover) =>
          adjustment('cover', cover, cover ? `The target has a ${cover}+ cover save` : 'No cover save'),
        )),
    ...(weaponGroup.manner === 'shoot'
      ? [adjustment('halfRange', Number(!near), near ? 'Beyond half range' : 'Within half range')]
      : []),
    adjustment('vacuum', Number(!vented), vented ? 'The target has air' : 'The target is in vacuum'),
    ...fewer.map((models) => adjustment('models', models, `With ${count(models, 'model')}`)),
  ];
}

function weaponLine(
  view: KeyedView,
  { blip, target }: AttackOrder,
  { weapon }: OwnWeapon,
  range: number | null,
): string {
  const enemy = `${counterWords(opposite(view.side), target)}${range === null ? '' : `, ${inchesOf(range)} away`}`;
  return lines(
    `${ownLine(view, blip)} against ${enemy}`,
    small(`${plain(weapon.name)}: ${plain(profileLine(weapon))}`),
  );
}

function rulesRow(view: KeyedView, { blip, target }: AttackOrder, { unit }: OwnWeapon): Button[] {
  const enemy = { game: view.id, mission: view.mission.id, side: opposite(view.side), blip: target };
  return [
    button(ATTACK_CONTROLS.card.id({ ...dealSlots(view), blip, unit }), 'My rules not applied'),
    button(ATTACK_CONTROLS.show.id(enemy), 'Post their card'),
  ];
}

export function previewMessage(view: KeyedView, aimed: AttackPreview): Secret {
  const { order, weaponGroup, preview, range, remarks, violations, after } = aimed;
  const slots = orderSlots(view, order);
  const counted = !remarks.includes('uncounted');
  return secret(
    view.side,
    lines(`## ${expectedWords(preview)}`, weaponLine(view, order, weaponGroup, range)),
    previewLines(preview, { losses: counted, size: counted }),
    lines(
      noteLines({ reasons: preview.reasons, notApplied: weaponGroup.notApplied, remarks, changes: order.changes }),
      violations.length > 0 && markdownOf([needsAcceptLine(violations)]),
      view.key.blips[order.blip - 1]?.hasUnseen && small('Rolling reveals your blip.'),
    ),
    menu(ATTACK_CONTROLS.adjust.id(slots), 'Cover, charge, range…', adjustments(aimed)),
    row(
      button(ATTACK_CONTROLS.roll.id({ ...slots, after }), 'Roll', 'primary'),
      button(ATTACK_CONTROLS.askDice.id({ ...slots, after }), 'Enter dice'),
      button(ATTACK_CONTROLS.ask.id({ ...slots, form: 'change' }), 'Change numbers'),
    ),
    row(...rulesRow(view, order, weaponGroup), consoleButton(view, order.blip)),
  );
}

export function lackQuestion(view: KeyedView, order: AttackOrder, cause: Refusal): Secret {
  const slots = orderSlots(view, order);
  const under = cause.reason === 'attackLacks' && cause.changes.includes('hits');
  const counts = Array.from({ length: MENU_SIZE }, (_, index) =>
    adjustment('hits', index + 1, count(index + 1, 'model')),
  );
  return secret(
    view.side,
    refusalWords(cause),
    under && menu(ATTACK_CONTROLS.adjust.id(slots), 'Models under it…', counts),
    row(
      button(
        ATTACK_CONTROLS.ask.id({ ...slots, form: cause.reason === 'cardLacks' ? 'fill' : 'change' }),
        'Give the numbers',
        'primary',
      ),
      consoleButton(view, order.blip),
    ),
  );
}

/** `weaponGroup` is missing if its last bearer has died since. */
export function attackDone(
  view: KeyedView,
  made: OwnAttack,
  weaponGroup: OwnWeapon | undefined,
  entries: readonly PublicEvent[],
): Secret {
  const { roll, remarks, blip, target, changes } = made;
  const order = { blip, target, changes, weapon: weaponGroup?.key ?? '' };
  const sequel = entries.filter(({ type }) => type !== 'attackMade');
  return secret(
    view.side,
    lines(
      `## ${outcomeWords(summaryOf(roll, !remarks.includes('uncounted')))}`,
      weaponGroup && weaponLine(view, order, weaponGroup, made.range),
    ),
    rollLines(roll),
    lines(
      sequel.length > 0 && clip(eventsWords(sequel), 400),
      made.ordnance && small('Ordnance: the next damage roll has +1.'),
      roll.damage.kind === 'armour' &&
        roll.unsaved > 0 &&
        small('Each takes a Hull Point. Roll any further damage with `/roll`.'),
      noteLines({ reasons: roll.reasons, notApplied: weaponGroup?.notApplied ?? [], remarks, changes }),
    ),
    row(
      button(ATTACK_CONTROLS.again.id({ ...dealSlots(view), blip }), 'Another attack'),
      consoleButton(view, blip, 'My blips'),
    ),
    weaponGroup && row(...rulesRow(view, order, weaponGroup)),
  );
}
