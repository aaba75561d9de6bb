import type { Hazard } from '../../rules/attacks/hazards.ts';
import { QUADRANT_NAMES } from '../../rules/campaign/terms.ts';
import { QUADRANTS } from '../../rules/geometry/compass.ts';
import { unwreckedNumbers } from '../../rules/mission/mission.ts';
import { isTurn, waitsOf } from '../../rules/mission/waits.ts';
import { SIDES } from '../../rules/side.ts';
import { bothHavePlaced } from '../../rules/skirmish/tabletop.ts';
import type { PublicView } from '../../views/public.ts';
import { CONTROLS, now } from '../controls.ts';
import { COUNTER_CONTROLS } from '../counters/controls.ts';
import { DECK_CONTROLS } from '../deck/controls.ts';
import { type Block, type Button, button, menu, row } from '../message.ts';
import { capital } from '../text.ts';

export function hitsButton(source: Hazard, label: string, style?: Button['style']): Button {
  return button(CONTROLS.askHits.id({ source }), label, style);
}

function hasHitsToRoll({ awaitingHits }: PublicView): boolean {
  return SIDES.some((side) => awaitingHits?.[side].length);
}

/** Without counters the bot cannot tell who has rolled, so it offers the hits until the first player's turn is over. */
function rollHitsButton(view: PublicView, source: Hazard): Button | false {
  if (hasHitsToRoll(view)) return hitsButton(source, 'Roll hits', 'primary');
  return view.awaitingHits === null && view.mission.playerTurnsEnded === 0 && hitsButton(source, 'Roll hits');
}

/** Two rows of two, laid out as they lie on the table. */
function quadrantRows(view: PublicView): (Block | null)[] {
  const buttons = QUADRANTS.map((quadrant) =>
    button(CONTROLS.quadrant.id({ ...now(view), quadrant }), capital(QUADRANT_NAMES[quadrant]), 'primary'),
  );
  return [row(...buttons.slice(0, 2)), row(...buttons.slice(2))];
}

function ventControl(view: PublicView): Block | null {
  const { deck, turn } = view.mission;
  const vent = view.vents.findLast(({ awaited }) => awaited);
  if (!vent) return null;
  const at = { ...now(view), vented: vent.turn };
  if (!deck) {
    return row(button(CONTROLS.askVent.id(at), 'Name the vented area', vent.turn === turn ? 'primary' : 'secondary'));
  }
  const placeholder = vent.turn === turn ? 'Which area vents?' : `Which area vented on Turn ${vent.turn}?`;
  const choices = vent.choices.map((area) => ({ value: area, label: area }));
  return menu(DECK_CONTROLS.ventFor.id({ ...at, deck: deck.id }), placeholder, choices);
}

function damageControls(view: PublicView): (Block | null)[] {
  const { damage, deck } = view.mission;
  const effect = damage?.effect;
  if (effect?.result === 'collapse' && effect.quadrant === null) return quadrantRows(view);
  const doors = effect?.result === 'surge' && effect.doors === null && !deck;
  const scatter = effect?.result === 'wildfire' && effect.scatters === null;
  const onPlan = bothHavePlaced(view.mission);
  const struck =
    effect?.result === 'quake' || effect?.result === 'collapse' || effect?.result === 'wildfire' ? effect.result : null;
  return [
    row(
      doors && button(CONTROLS.askDoors.id(now(view)), 'Roll for doors', 'primary'),
      scatter && onPlan && button(COUNTER_CONTROLS.askTemplates.id(now(view)), 'Place the templates', 'primary'),
      scatter && button(CONTROLS.scatter.id(now(view)), 'Scatter', onPlan ? 'secondary' : 'primary'),
      struck && !scatter && rollHitsButton(view, struck),
    ),
    ventControl(view),
  ];
}

export function cascadeMenu(view: PublicView): Block | null {
  const { mission } = view;
  if (mission.cascade.markers === 0) return null;
  const id = CONTROLS.cascade.id({ ...now(view), wrecked: mission.wrecked.length });
  const choices = unwreckedNumbers(mission).map((number) => ({ value: String(number), label: `Marker ${number}` }));
  return menu(id, 'Which marker did the cascade take?', choices);
}

export function whichMarkerRow(view: PublicView, number: number): Block | null {
  const at = { ...now(view), wrecked: view.mission.wrecked.length, number };
  return row(
    button(CONTROLS.marker.id({ ...at, is: 'victim' }), 'The cascade took it', 'primary'),
    button(CONTROLS.marker.id({ ...at, is: 'kill' }), 'A new kill', 'primary'),
  );
}

/** The questions that rolls have left for the table. None of them holds up the game. */
export function followUps(view: PublicView): (Block | null)[] {
  return [...damageControls(view), cascadeMenu(view)];
}

/** This turn's damage roll is not finished, so the rules do not yet go on to the players' turns. */
export function isFollowUpDue(view: PublicView): boolean {
  const { mission } = view;
  const effect = mission.damage?.effect;
  const awaitsDoors = effect?.result === 'surge' && effect.doors === null && !mission.deck;
  return awaitsDoors || hasHitsToRoll(view) || (mission.turn > 0 && !waitsOf(mission).every(isTurn));
}
