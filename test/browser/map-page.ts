import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { pixelOf } from '../../src/pictures/deck/counters.ts';
import { frameOf } from '../../src/pictures/deck/frame.ts';
import { frame } from '../../src/pictures/gravity/frame.ts';
import { importPlan } from '../../src/rules/deck/import.ts';
import { onScreen, swipe } from '../support/chromium.ts';
import { EXAMPLE } from '../support/counters.ts';

export const onDeck = (plan) => (x: number, y: number) => pixelOf(frameOf(plan), { x: x * 10, y: y * 10 });
const ON_SMALL_DECK = onDeck(importPlan(EXAMPLE).value);
export const ON_CHART = (x: number, y: number) => frame({ x: 0, y: 0, width: 48, height: 48 }).place({ x, y });

/** Run in a page, it takes away the methods that the browsers of early 2022 lack. */
export function asIn2022() {
  for (const name of ['at', 'findLast', 'findLastIndex', 'toReversed', 'toSorted', 'toSpliced', 'with']) {
    delete Array.prototype[name];
  }
}

/** An open map, played by touch in inches. With SCREENSHOTS set to a folder, `look` saves what it shows. */
export async function playing(page: Page, place = ON_SMALL_DECK) {
  page.setDefaultTimeout(15_000);
  await page.getByText('Live', { exact: true }).waitFor();
  const at = async (x, y) => {
    await page.bringToFront();
    return onScreen(page, place(x, y));
  };
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const press = async (name: string | RegExp) => {
    await page.bringToFront();
    await button(name).tap();
  };
  return {
    page,
    at,
    button,
    press,
    async confirm(name: string) {
      await press(name);
      await press('Confirm');
    },
    async tap(x, y) {
      const point = await at(x, y);
      await page.touchscreen.tap(point.x, point.y);
    },
    drag: async ([x, y], [toX, toY]) => swipe(page, [[await at(x, y), await at(toX, toY)]]),
    shows: (words: string | RegExp) => page.getByText(words).first().waitFor(),
    /** Whether a thumb could land on it without scrolling. */
    canReach: (name: string) =>
      button(name).evaluate((element) => {
        const { x, width, bottom } = element.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, bottom - 2) === element;
      }),
    async coversMap(selector: string) {
      const glass = await page.getByRole('application').boundingBox();
      return (await page.locator(selector).boundingBox()).y < glass.y + glass.height - 1;
    },
    async look(name: string) {
      const folder = process.env.SCREENSHOTS;
      if (folder) await page.screenshot({ path: join(folder, `${name}.png`) });
    },
  };
}

export async function openMap(phone, link: string, place?) {
  const page = await phone.newPage();
  await page.goto(link);
  return playing(page, place);
}
