import { median, percentile, row } from './rows';
import type { Locator } from '@playwright/test';
import type { Filled } from './probe';
import {
  DRAWER,
  drawerLink,
  filledDrawer,
  filledTable,
  openTab,
  type Bench,
  type Tab,
} from './tab';

const SHORTEST_REPORTED_MS = 16;
const CLICKS = 40;
const TYPED = 'credential dumping';
/** About 100 words a minute. */
const KEY_GAP_MS = 120;

/** Gives the 95th percentile of the time from input to paint, over the `count` inputs of `act`. */
async function timeInputs({ page }: Tab, name: string, count: number, act: () => Promise<void>) {
  await page.evaluate(() => window.probe.interactions.clear());
  await act();
  const reported = await page.evaluate(async () => {
    // An input is reported only after the paint that follows it.
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
    return [...window.probe.interactions.values()];
  });
  const unreported = Array<number>(Math.max(0, count - reported.length)).fill(SHORTEST_REPORTED_MS);
  const ms = percentile([...reported, ...unreported], 95);
  return row(`${name} at 4x slowdown, 95th percentile`, `${ms} ms`, 'at most 100 ms', ms <= 100);
}

/** Each click waits for the content that the last one asked for, and the figure says how long. */
async function timeClicks(
  tab: Tab,
  name: string,
  target: (click: number) => Locator,
  screen: Filled,
) {
  const waits: number[] = [];
  const result = await timeInputs(tab, name, CLICKS, async () => {
    for (let click = 0; click < CLICKS; click++) {
      // Playwright's own `click` runs hit tests inside the page's events, which would be timed too.
      await target(click).hover();
      await tab.page.mouse.down();
      await tab.page.mouse.up();
      const filledAt = await tab.filled(screen);
      waits.push(filledAt - (await tab.page.evaluate(() => window.probe.clickedAt)));
    }
  });
  return { ...result, measured: `${result.measured} (filled in ${median(waits).toFixed(0)})` };
}

export async function measureInteractions(bench: Bench) {
  const tab = await openTab(bench);
  const { page } = tab;
  await page.goto('/workbench');
  await tab.filled(filledTable);
  await tab.slowCpu();

  const headings = page.locator('main th button');
  const heading = (click: number) => headings.nth(Math.floor(click / 2) % 2);
  const sorting = await timeClicks(tab, 'Sorting', heading, filledTable);

  const fields = [
    page.locator('[role=search] input').first(),
    page.locator('main input[type=search]'),
  ];
  const typing = await timeInputs(tab, 'Typing', fields.length * TYPED.length, async () => {
    for (const field of fields) await field.pressSequentially(TYPED, { delay: KEY_GAP_MS });
  });

  for (const host of await tab.objects('host', 1))
    await tab.visit(drawerLink(host), filledDrawer(host.name));
  const tabs = page.locator(`${DRAWER} [role=tab]:visible`);
  const count = await tabs.count();
  const nextTab = (click: number) => tabs.nth((click + 1) % count);
  const changing = await timeClicks(tab, 'Changing tabs', nextTab, filledDrawer());
  await tab.close();
  return [typing, sorting, changing];
}
