import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { findBrowser } from '../setup/browser.mjs';
import { median, ratioRow, row, type Row } from './console/rows';
import { floodWorkspace, START } from './queue/flood';
import { openQueue, type OpenQueue } from './queue/open-queue';

const [FEW, MANY] = [1000, 100_000];
const ROUNDS = Number(process.env.PARAPET_BENCH_ROUNDS ?? 12);
const SORTS = ['score', 'lastSeen', 'matchCount', 'name', 'host'];
const OPEN = 'status=new&status=in_progress';

let visits = 0;
/** Every period holds all alerts, and no two are the same, so no answer comes from a cache. */
const address = (query: string) =>
  `/workbench?${OPEN}&${query}&from=${START / 1000 - ++visits}&to=${START / 1000 + 40 * 86_400}`;

const SCREENS: Record<string, (round: number) => string> = {
  'The queue, with its preview': (round) =>
    `preview=1&sort=${SORTS[round % SORTS.length]}&page=${1 + (round % 3)}`,
  'Grouped by rule': () => 'by=rule',
  'Grouped by host': () => 'by=host',
  'Grouped by user': () => 'by=user',
};
const QUERIES: typeof SCREENS = {
  'A query of techniques': (round) => `q=technique:T${1001 + round}`,
  'A word in any event': (round) => `q=tool${10 + round}.exe`,
};

/** The two take turns, so that a slow minute falls on both. The first round also loads the code. */
async function compare(queues: OpenQueue[], query: (round: number) => string) {
  const times = queues.map((): number[] => []);
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [index, queue] of queues.entries())
      times[index]?.push(await queue.time(address(query(round))));
  }
  return times.map((each) => median(each.slice(1))) as [many: number, few: number];
}

async function closeTenThousand({ page, client, time }: OpenQueue): Promise<Row> {
  await time(address('q=level:critical'));
  await page.getByRole('checkbox', { name: 'Select this page' }).check();
  await page.getByRole('button', { name: 'Select all 10,000 that match' }).click();
  await page.getByRole('button', { name: 'Close as' }).click();
  let writes = 0;
  page.on('request', (request) => {
    if (request.method() !== 'GET' && request.url().includes('/ui/ext/')) writes += 1;
  });
  const started = performance.now();
  await page.getByRole('menuitem', { name: 'Benign' }).click();
  await page.getByText('Closed 10,000 alerts').waitFor();
  const seconds = (performance.now() - started) / 1000;
  const { data } = await client.GET('/ui/ext/v1/alerts', {
    params: { query: { verdict: ['benign'] } },
  });
  const measured = `${data.total} closed by ${writes} request in ${seconds.toFixed(1)} s`;
  return row(
    'Closing 10,000 at once',
    measured,
    'one request',
    writes === 1 && data.total === 10_000,
  );
}

const folder = mkdtempSync(join(tmpdir(), 'parapet-bench-'));
const browser = await chromium.launch({ executablePath: findBrowser() });
const queues: OpenQueue[] = [];
try {
  for (const alerts of [MANY, FEW]) {
    const queue = await openQueue(browser, floodWorkspace(join(folder, String(alerts)), alerts));
    queues.push(queue);
    const { total } = (await queue.client.GET('/ui/ext/v1/alerts')).data;
    if (total !== alerts) throw new Error(`The workspace has ${total} alerts, not ${alerts}.`);
  }
  const rows: Row[] = [];
  for (const [name, query] of Object.entries({ ...SCREENS, ...QUERIES })) {
    const ratio = ratioRow(`${name}: 100,000 against 1,000`, ...(await compare(queues, query)), 2);
    rows.push(name in SCREENS ? ratio : { ...ratio, target: 'none', result: 'reported' });
  }
  if (queues[0]) rows.push(await closeTenThousand(queues[0]));
  console.table(rows);
  if (rows.some(({ result }) => result === 'MISSED')) process.exitCode = 1;
} finally {
  await Promise.all([browser.close(), ...queues.map((queue) => queue.close())]);
  rmSync(folder, { recursive: true, force: true });
}
