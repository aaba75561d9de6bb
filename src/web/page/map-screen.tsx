import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { inches } from '../../messages/gravity/words.ts';
import { line as stroke } from '../../pictures/gravity/frame.ts';
import { COLOURS } from '../../pictures/svg.ts';
import { distance, type Point } from '../../rules/gravity/geometry.ts';
import type { LogLine, MapQuestion } from '../table-talk.ts';
import { Button, Card, Send } from './controls.tsx';
import type { Line } from './line.ts';
import { plate, ring } from './marks.ts';
import { Markup, Pinned } from './markup.tsx';
import { type News, Notice } from './notices.tsx';
import { type Gestures, type Scenery, Stage } from './stage.tsx';

/** One way of working the map: what a touch does, what is drawn over the table, and what the panel holds. */
export interface Mode {
  readonly gestures: Gestures;
  readonly overlay?: ComponentChildren;
  readonly panel: ComponentChildren;
}

interface Props {
  readonly line: Line;
  readonly who: string;
  readonly colour: string;
  readonly standing: string;
  readonly watching: boolean;
  readonly questions: readonly MapQuestion[];
  readonly log: readonly LogLine[];
  readonly news?: News;
  showDice?(step: number): void;
  readonly scenery: Scenery;
  /** The pieces, which stay drawn whatever the mode. */
  readonly pieces: ComponentChildren;
  readonly mode: Mode;
  /** The game's own buttons in the bar. */
  readonly orders: ComponentChildren;
}

function useRuler({ inch }: Scenery, close: () => void): Mode {
  const [[from, to], setEnds] = useState<readonly Point[]>([]);
  const length = from && to && inches(distance(from, to) / inch);
  return {
    gestures: {
      tap: (at) => setEnds(from && !to ? [from, at] : [at]),
      grab: (start) => (at) => setEnds([start, at]),
    },
    overlay: from && (
      <>
        {to && <Markup svg={stroke(from, to, COLOURS.void, 7) + stroke(from, to, COLOURS.warning, 3, '12 5')} />}
        <Pinned at={from} svg={ring(7, COLOURS.warning)} />
        {to && length && <Pinned at={to} svg={ring(7, COLOURS.warning) + plate(length, COLOURS.warning, 60)} />}
      </>
    ),
    panel: (
      <Card title="Ruler" colour={COLOURS.warning} actions={<Button press={close}>Put it away</Button>}>
        <output class="figure">{length}</output>
        <p>Drag across the map, or tap two spots. Only you see it.</p>
      </Card>
    ),
  };
}

/** It takes the whole screen, since a phone's panel is far too low for a plan. */
function ProposedPlan({ picture }: Required<Pick<MapQuestion, 'picture'>>): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <div class={isOpen ? 'proposed open' : 'proposed'}>
      {isOpen && <div role="img" aria-label={picture.alt} dangerouslySetInnerHTML={{ __html: picture.svg }} />}
      <Button press={() => setOpen(!isOpen)}>{isOpen ? 'Back to the question' : 'See the plan as it would be'}</Button>
    </div>
  );
}

function Question({
  line,
  words,
  picture,
  accept,
  always,
  decline,
}: MapQuestion & { readonly line: Line }): JSX.Element {
  return (
    <div class="question" role="alert">
      <p>{words}</p>
      {picture && <ProposedPlan picture={picture} />}
      <div class="row">
        {accept && (
          <Send line={line} order={accept} tone="go">
            Accept
          </Send>
        )}
        {always && (
          <Send line={line} order={always}>
            Always accept
          </Send>
        )}
        {decline && (
          <Send line={line} order={decline}>
            {accept ? 'Decline' : 'Withdraw'}
          </Send>
        )}
      </div>
    </div>
  );
}

/** The other side hears nothing of the order unless its player chooses to ask. */
function AskAnyway({ line }: { readonly line: Line }): JSX.Element | null {
  const { reply } = line.state;
  if (!reply?.askAnyway) return null;
  return (
    <div class="question" role="alert">
      <p>{reply.words}</p>
      <div class="row">
        <Send line={line} order={reply.askAnyway} tone="danger">
          Ask anyway
        </Send>
        <Button press={() => line.dismissReply()}>Leave it</Button>
      </div>
    </div>
  );
}

function Log({ log, showDice }: Pick<Props, 'log' | 'showDice'>): JSX.Element {
  return (
    <section class="log" aria-label="Latest moves">
      <h2>Latest moves</h2>
      <p class="unseen" aria-live="polite">
        {log.at(-1)?.words}
      </p>
      <ol>
        {log.toReversed().map(({ words, undone, diceAt }, index) => (
          <li key={index}>
            {undone ? <s>{words}</s> : <span>{words}</span>}
            {diceAt !== undefined && (
              <Button name={`Dice of: ${words}`} press={() => showDice?.(diceAt)}>
                Dice
              </Button>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}

/** The frame that both games share, with the ruler and the pointer. */
export function MapScreen(props: Props): JSX.Element {
  const { line, scenery, watching } = props;
  const { status, pointed } = line.state;
  const [tool, setTool] = useState<'ruler' | 'pointer' | null>(null);
  const close = (): void => setTool(null);
  const pointer: Mode = {
    gestures: {
      tap(at) {
        line.point(at);
        close();
      },
    },
    panel: (
      <Card title="Point" actions={<Button press={close}>Cancel</Button>}>
        <p>Tap a spot, and everyone on the map sees it flash.</p>
      </Card>
    ),
  };
  const tools = { ruler: useRuler(scenery, close), pointer };
  const mode = tool ? tools[tool] : props.mode;
  const toolButton = (name: keyof typeof tools, words: string): JSX.Element => (
    <Button pressed={tool === name} press={() => setTool(tool === name ? null : name)}>
      {words}
    </Button>
  );
  const log = useMemo(() => <Log log={props.log} showDice={props.showDice} />, [props.log]);
  return (
    <main class={watching ? 'map-screen watching' : 'map-screen'} style={{ '--side': props.colour }}>
      <header>
        <h1>{props.who}</h1>
        <p aria-live="polite">{props.standing}</p>
        <span class={`lamp ${status}`}>{status === 'live' ? 'Live' : 'Offline'}</span>
      </header>
      <Stage {...scenery} gestures={mode.gestures} pieces={props.pieces}>
        {mode.overlay}
        {pointed && (
          <g key={pointed.count} class="pointed">
            <Pinned
              at={pointed.at}
              svg={
                ring(44, pointed.colour, 'ripple') + ring(12, pointed.colour) + plate(pointed.by, pointed.colour, 44)
              }
            />
          </g>
        )}
      </Stage>
      <div class="toasts" role="status">
        <Notice state={line.state} news={props.news} />
        {pointed && (
          <p class="unseen">
            {pointed.by} points at {scenery.describe(pointed.at)}
          </p>
        )}
      </div>
      <div class="controls">
        <div class="questions">
          <AskAnyway line={line} />
          {props.questions.map((question) => (
            <Question key={question.words} line={line} {...question} />
          ))}
        </div>
        <div class="panel">
          {mode.panel}
          {log}
        </div>
      </div>
      <nav aria-label="Tools">
        {toolButton('ruler', 'Ruler')}
        {!watching && toolButton('pointer', 'Point')}
        {!watching && props.orders}
      </nav>
    </main>
  );
}
