// Checked by `npm run typecheck`: each marked line must fail to compile.
import { type ControlCall, inPlace, privately, publicly, redraw } from '../../src/discord/command.ts';
import { boardPost } from '../../src/messages/blips/board.ts';
import { consoleMessage } from '../../src/messages/blips/own/console.ts';
import { draftMessage } from '../../src/messages/blips/own/draft.ts';
import { panel } from '../../src/messages/campaign/panel.ts';
import { followedBy, prefaced } from '../../src/messages/message.ts';
import { meaningOf } from '../../src/rules/campaign/meanings.ts';
import { nextStepOf } from '../../src/rules/mission/next-step.ts';
import type { BoardView } from '../../src/views/board.ts';
import type { PublicEvent } from '../../src/views/log.ts';
import type { OrdersView } from '../../src/views/orders.ts';
import type { PublicView } from '../../src/views/public.ts';
import type { KeyedView } from '../../src/views/side.ts';

declare const call: ControlCall;
declare const view: PublicView;
declare const own: KeyedView;
declare const orders: OrdersView;
declare const board: BoardView;
declare const locked: PublicEvent & { type: 'blipsLocked' };

publicly(panel(view));
privately(consoleMessage(own, orders));

// @ts-expect-error A key is one side's.
publicly(consoleMessage(own, orders));
// @ts-expect-error So is a draft.
publicly(draftMessage(own));
// @ts-expect-error Adding to a secret leaves it one.
publicly(followedBy(prefaced('Look', consoleMessage(own, orders)), 'Done'));
// @ts-expect-error The message that is replaced may be public.
inPlace(consoleMessage(own, orders));
// @ts-expect-error The same.
redraw(call, consoleMessage(own, orders));
// @ts-expect-error Names in sight go only where they can be taken down.
publicly(boardPost(1, nextStepOf(view.mission), board));
// @ts-expect-error A private reply cannot be edited later.
privately(boardPost(1, nextStepOf(view.mission), board));
// @ts-expect-error The table is told of a lock, and not of its units.
locked.units;
// @ts-expect-error An event has no meaning by default.
meaningOf({ type: 'shipScuttled' });
