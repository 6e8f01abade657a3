import { median, ratioRow } from './rows';
import { filledTable, openTab, type Bench, type Tab } from './tab';

const ROUNDS = 6;
const ROWS = 50;
const HEADINGS = ['Alert', 'Alert', 'Last seen', 'Last seen'];
const DAY_SECONDS = 86_400;

/** Another period each round, so that no answer comes from the console's cache. */
function addressOf(round: number) {
  const to = Math.floor(Date.now() / 1000);
  return `/workbench?from=${to - 29 * DAY_SECONDS - round}&to=${to}`;
}

async function timeRound(tab: Tab, round: number) {
  const { page } = tab;
  await tab.visit(addressOf(round), filledTable);
  await tab.slowCpu();
  const times = [];
  for (const name of HEADINGS) {
    await page.locator('main th button', { hasText: name }).hover();
    await tab.settled();
    const sorted = await page.evaluateHandle(
      (rows) => ({ at: window.probe.whenReordered(rows) }),
      ROWS,
    );
    await tab.click();
    times.push(await sorted.evaluate(async ({ at }) => (await at) - window.probe.clickedAt));
  }
  // A slowed tab uses a core even while it waits.
  await tab.slowCpu(1);
  return times;
}

/** The console and the bare page take turns, to share any drift. */
export async function measureSorting(bench: Bench, bareUrl: string) {
  const own = { tab: await openTab(bench), times: [] as number[] };
  const bare = { tab: await openTab({ ...bench, url: bareUrl }), times: [] as number[] };
  for (const { tab } of [own, bare]) {
    await tab.page.goto(addressOf(0));
    await tab.filled(filledTable);
  }
  for (let round = 1; round <= ROUNDS; round++) {
    for (const { tab, times } of [own, bare]) times.push(...(await timeRound(tab, round)));
  }
  await Promise.all([own.tab.close(), bare.tab.close()]);
  const figure = `Click to sorted rows on screen, ${ROWS} rows, 4x slowdown`;
  return [ratioRow(figure, median(own.times), median(bare.times), 1.5)];
}
