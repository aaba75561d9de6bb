import { count } from '../../../messages/text.ts';
import { boxOf, boxOutline, joinedPath } from '../../../pictures/deck/frame.ts';
import { COLOURS } from '../../../pictures/svg.ts';
import { areasFor } from '../../../rules/damage/vents.ts';
import { legalTiles, tilesToPick } from '../../../rules/deck/objectives.ts';
import { squaresOfArea } from '../../../rules/deck/plan.ts';
import { ventableAreas } from '../../../rules/deck/state.ts';
import { quadrantOf, tilesOf } from '../../../rules/deck/tiles.ts';
import { QUADRANTS } from '../../../rules/geometry/compass.ts';
import { blockAt, overlaps, type Rectangle } from '../../../rules/geometry/grid.ts';
import { markersToPlace } from '../../../rules/mission/plans.ts';
import type { DeckOrder } from '../../orders.ts';
import { Button, Card, Send } from '../controls.tsx';
import type { Mode } from '../map-screen.tsx';
import { Markup } from '../markup.tsx';
import type { DeckTable, Picking } from './table.ts';

/** Some parts of the deck, of which the player picks `needed`. */
interface Choice {
  readonly title: string;
  readonly verb: string;
  readonly needed: number;
  readonly parts: readonly { readonly name: string; readonly blocks: readonly Rectangle[] }[];
  readonly order: DeckOrder | undefined;
}

function ventChoice({ map: { mission }, scene: { plan, state } }: DeckTable, [pick]: readonly string[]): Choice {
  const rolled = mission.vents.findLast((vent) => areasFor(mission, vent).length > 0);
  const areas = rolled ? areasFor(mission, rolled) : ventableAreas(plan, state);
  const area = areas.find((each) => each === pick);
  return {
    title: 'Pick the area that vents',
    verb: 'Vent',
    needed: 1,
    parts: areas.map((name) => ({ name, blocks: squaresOfArea(plan, name).map((square) => blockAt(square, 1, 1)) })),
    order: area && { type: 'ventArea', area, turn: rolled?.turn ?? null },
  };
}

function quadrantChoice({ scene: { plan } }: DeckTable, [pick]: readonly string[]): Choice {
  const quadrant = QUADRANTS.find((each) => each.toUpperCase() === pick);
  return {
    title: 'Pick the quadrant that collapses',
    verb: 'Collapse',
    needed: 1,
    parts: QUADRANTS.map((each) => ({ name: each.toUpperCase(), blocks: [quadrantOf(plan, each)] })),
    order: quadrant && { type: 'chooseQuadrant', quadrant },
  };
}

function objectiveChoice({ map: { mission }, scene: { plan } }: DeckTable, picks: readonly string[]): Choice {
  const [{ goal }, markers] = [mission.scenario, markersToPlace(mission)];
  const [needed, legal] = goal && markers ? [tilesToPick(goal, markers), legalTiles(plan, goal, markers)] : [1, []];
  return {
    title: `Pick ${count(needed, 'tile')} for the objectives`,
    verb: 'Place on',
    needed,
    parts: tilesOf(plan).flatMap((tile) => (legal.includes(tile.name) ? { name: tile.name, blocks: [tile] } : [])),
    order: picks.length === needed ? { type: 'placeObjectives', tiles: picks.toSorted() } : undefined,
  };
}

const CHOICES = { vent: ventChoice, quadrant: quadrantChoice, objectives: objectiveChoice };

export function pickingMode(table: DeckTable, { kind, picks }: Picking): Mode {
  const { frame, line, begin } = table;
  const { title, verb, needed, parts, order } = CHOICES[kind](table, picks);
  const toggle = (name: string): void =>
    begin({
      kind,
      picks: picks.includes(name) ? picks.filter((each) => each !== name) : [...picks, name].slice(-needed),
    });
  const shade = (picked: boolean, fill: string, opacity: number): string =>
    joinedPath(
      parts
        .filter(({ name }) => picks.includes(name) === picked)
        .flatMap(({ blocks }) => blocks.map((block) => boxOutline(boxOf(frame, block)))),
      { fill, 'fill-opacity': opacity },
    );
  const close = (): void => begin(null);
  return {
    gestures: {
      tap(at) {
        const part = parts.find(({ blocks }) =>
          blocks.some((block) => overlaps(boxOf(frame, block), blockAt(at, 0.1, 0.1))),
        );
        if (part) toggle(part.name);
      },
    },
    overlay: <Markup svg={shade(false, COLOURS.text, 0.08) + shade(true, COLOURS.warning, 0.4)} />,
    panel: (
      <Card
        title={title}
        colour={COLOURS.warning}
        actions={
          <>
            <Send line={line} tone="go" order={order ?? null} after={close}>
              {verb} {picks.join(', ') || '…'}
            </Send>
            {kind === 'objectives' && (
              <Send line={line} order={{ type: 'placeObjectives', tiles: null }} after={close}>
                Pick for me
              </Send>
            )}
            <Button press={close}>Cancel</Button>
          </>
        }
      >
        <div class="chips">
          {parts.map(({ name }) => (
            <Button key={name} tone="chip" pressed={picks.includes(name)} press={() => toggle(name)}>
              {name}
            </Button>
          ))}
        </div>
      </Card>
    ),
  };
}
