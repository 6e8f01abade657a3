import { median, percentile, row, type Row } from './rows';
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
const HOSTS = 4;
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

/** Each tab of each host is shown for the first time, so its content has to be fetched. */
async function timeTabs(tab: Tab): Promise<Row> {
  const waits = [];
  for (const host of await tab.objects('host', HOSTS)) {
    await tab.visit(drawerLink(host), filledDrawer(host.name));
    for (const title of (await tab.page.locator(`${DRAWER} [role=tab]`).all()).slice(1)) {
      const text = (await title.textContent()) ?? '';
      await title.hover();
      await tab.settled();
      const shown = await tab.page.evaluateHandle(
        (screen) => ({ at: window.probe.whenPainted(screen) }),
        { scope: DRAWER, selector: '[role=tab][aria-selected=true]', text },
      );
      await tab.click();
      waits.push(await shown.evaluate(async ({ at }) => (await at) - window.probe.clickedAt));
    }
  }
  return {
    figure: "Click to a tab's content on screen, 4x slowdown, median",
    measured: `${median(waits).toFixed(0)} ms`,
    target: 'none',
    result: 'reported',
  };
}

export async function measureInteractions(bench: Bench) {
  const tab = await openTab(bench);
  const { page } = tab;
  await page.goto('/workbench');
  await tab.filled(filledTable);
  await tab.slowCpu();

  const fields = [
    page.locator('[role=search] input').first(),
    page.locator('main input[role=combobox]'),
  ];
  const typing = await timeInputs(tab, 'Typing', fields.length * TYPED.length, async () => {
    for (const field of fields) await field.pressSequentially(TYPED, { delay: KEY_GAP_MS });
  });

  const changing = await timeTabs(tab);
  await tab.close();
  return [typing, changing];
}
