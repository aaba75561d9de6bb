import type { JSX } from 'preact';
import { activity, bodyFacts, course, dotted, profile, tally, whereabouts } from '../../../messages/gravity/words.ts';
import { capital, lines } from '../../../messages/text.ts';
import { textOf } from '../../../messages/wording.ts';
import { COLOURS } from '../../../pictures/svg.ts';
import type { Piece } from '../../../rules/gravity/field.ts';
import { Confirmed } from '../confirmed.tsx';
import { Button, Card, Lines, Send } from '../controls.tsx';
import type { Mode } from '../map-screen.tsx';
import { brackets } from '../marks.ts';
import { Pinned } from '../markup.tsx';
import type { Gestures } from '../stage.tsx';
import { startPlacing } from './placing.tsx';
import type { ChartTable } from './task.ts';

/** A body, or a vessel that does not obey the viewer. */
export function pieceMode(table: ChartTable, piece: Piece, gestures: Gestures): Mode {
  const { line, map, view, framed, livery, begin } = table;
  const isVessel = 'pilot' in piece;
  const facts = isVessel
    ? lines(
        dotted(profile(piece), activity(view, piece), tally(view, piece)),
        `At ${course(piece)}.`,
        textOf(whereabouts(view, piece.at)),
      )
    : `${capital(bodyFacts(piece))}.`;
  return {
    gestures,
    overlay: <Pinned at={framed.place(piece.at)} svg={brackets(COLOURS.text)} />,
    panel: (
      <Card
        title={`${piece.mark} ${view.nameOf(piece)}`}
        colour={isVessel ? livery(piece).colour : undefined}
        actions={
          <>
            {!isVessel && !map.watching && (
              <Confirmed
                line={line}
                order={{ type: 'removeBody', body: piece.id }}
                asOf={map.revision}
                words="Remove"
                tone="danger"
              />
            )}
            <Button press={() => begin(null)}>Close</Button>
          </>
        }
      >
        <Lines text={facts} />
        {isVessel && map.commanded.length > 0 && (
          <p class="hint">For the odds, tap one of your vessels and then this one.</p>
        )}
      </Card>
    ),
  };
}

export function overview(table: ChartTable): JSX.Element {
  const { line, map, view, livery, begin } = table;
  const hint =
    map.commanded.length > 0
      ? 'Drag a vessel to plot its course. Then tap a target for the odds.'
      : 'Place a vessel to join in.';
  return (
    <Card title="On the chart">
      {!map.watching && <p class="hint">{hint}</p>}
      <div class="chips">
        {[...view.vessels, ...view.bodies].map((piece) => (
          <Button key={piece.id} tone="chip" press={() => begin({ kind: 'piece', id: piece.id })}>
            <b style={{ color: 'pilot' in piece ? livery(piece).colour : COLOURS.steel }}>{piece.mark}</b>{' '}
            {dotted(
              view.nameOf(piece),
              'pilot' in piece && activity(view, piece),
              'pilot' in piece && tally(view, piece),
            )}
          </Button>
        ))}
      </div>
      {!map.watching && (
        <div class="row">
          <Button press={() => begin(startPlacing(table, 'vessel'))}>Place a vessel</Button>
          <Button press={() => begin(startPlacing(table, 'body'))}>Place a body</Button>
          {view.bodies.length === 0 && (
            <Send line={line} order={{ type: 'generateField', ifEmpty: true }}>
              Random field
            </Send>
          )}
        </div>
      )}
    </Card>
  );
}
