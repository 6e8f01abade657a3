import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { median, ratioRow, row } from './rows';
import { filledDrawer, filledTable, openTab, type Bench, type Tab } from './tab';

const ROUNDS = 15;

const readLoad = async () => ({
  usableAt: await window.probe.usableAt,
  fetched: performance.getEntriesByType('resource').map(({ name, startTime }) => ({
    path: new URL(name).pathname,
    start: startTime,
  })),
});

async function coldStart(bench: Bench, scenario?: string) {
  const tab = await openTab(bench, scenario);
  await tab.slowCpu();
  await tab.slowNetwork();
  await tab.page.goto('/', { waitUntil: 'commit' });
  return { tab, usableAt: await tab.page.evaluate(() => window.probe.usableAt) };
}

const shiftRow = (figure: string, shift: number) =>
  row(figure, shift.toFixed(4), 'under 0.02', shift < 0.02);

const takeLayoutShift = ({ page }: Tab) =>
  page.evaluate(() => {
    const { layoutShift } = window.probe;
    window.probe.layoutShift = 0;
    return layoutShift;
  });

async function afterStart(tab: Tab) {
  const rowsAt = await tab.filled(filledTable);
  await tab.page.waitForLoadState('networkidle');
  const { usableAt, fetched } = await tab.page.evaluate(readLoad);
  const onLoad = await takeLayoutShift(tab);

  await tab.visit('/app/search?kind=host', {
    ...filledTable,
    selector: '[aria-label="Search results"] tbody a',
  });
  await takeLayoutShift(tab);
  await tab.page.locator('main tbody a').first().click();
  await tab.filled(filledDrawer());
  await tab.filled({ ...filledDrawer(), selector: '[aria-busy=false]', text: '' });
  const onDrawer = await takeLayoutShift(tab);

  const kilobytes = (files: typeof fetched) =>
    files
      .filter(({ path }) => path.endsWith('.js'))
      .reduce(
        (sum, { path }) => sum + gzipSync(readFileSync(`dist/console${path}`)).length / 1000,
        0,
      );
  const shell = kilobytes(fetched.filter(({ start }) => start < usableAt));
  const rows = kilobytes(fetched.filter(({ start }) => start < rowsAt));
  return [
    row(
      'JavaScript until the shell is usable, gzip',
      `${shell.toFixed(1)} kB`,
      'at most 200 kB',
      shell <= 200,
    ),
    row(
      'JavaScript until the first alert rows, gzip',
      `${rows.toFixed(1)} kB`,
      'at most 320 kB',
      rows <= 320,
    ),
    shiftRow('Layout shift on load', onLoad),
    shiftRow('Layout shift on opening a drawer', onDrawer),
  ];
}

async function shiftWithBanners(bench: Bench) {
  const { tab } = await coldStart(bench, 'licence-banners');
  await tab.filled(filledTable);
  await tab.page.waitForLoadState('networkidle');
  const shift = await takeLayoutShift(tab);
  await tab.close();
  return shiftRow('Layout shift on load, with banners', shift);
}

/** With every answer held back, a call that waits for another is never made. */
async function parallelCalls(bench: Bench) {
  const { page, close } = await openTab(bench);
  const calls = ['auth', 'menu', 'session'].map((name) => new RegExp(`/ui/uic/v3/${name}\\b`));
  await page.route('**/ui/**', () => undefined);
  const requests = Promise.allSettled(calls.map((call) => page.waitForRequest(call)));
  await page.goto('/');
  const made = (await requests).filter(({ status }) => status === 'fulfilled').length;
  await close();
  return row('Start-up calls in flight together', `${made}`, 'all 3', made === calls.length);
}

/** Cold starts on a slow machine and network. Console and baseline take turns, to share any drift. */
export async function measureStartUp(bench: Bench, baselineUrl: string) {
  const own: number[] = [];
  const baseline: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [url, times] of [
      [bench.url, own],
      [baselineUrl, baseline],
    ] as const) {
      const { tab, usableAt } = await coldStart({ ...bench, url });
      times.push(usableAt);
      await tab.close();
    }
  }
  const { tab } = await coldStart(bench);
  const rows = await afterStart(tab);
  await tab.close();
  return [
    ratioRow('Time to a usable shell, against the baseline', median(own), median(baseline), 1.5),
    await parallelCalls(bench),
    ...rows,
    await shiftWithBanners(bench),
  ];
}
