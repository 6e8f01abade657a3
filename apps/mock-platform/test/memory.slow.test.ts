import { Agent, get } from 'node:http';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, onTestFinished, test } from 'vitest';
import { LIMITS } from '../src/data/limits';
import { usePlatform } from './support/platform';

const CONNECTIONS = 10;
/** Keeping 100 bytes of each later call would pass this. */
const MOST_GROWTH_BYTES = 8 * 2 ** 20;

const platform = usePlatform();

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

function memoryInUse() {
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** No two calls of a kind are the same, so that whatever is kept by its input would grow. */
const PATHS = [
  () => '/ui/uic/v3/menu',
  (count) => `/ui/ext/v1/search?limit=1&keyword=unseen-${count}`,
  (count) => `/public/ves/v1/bigtable-endpoints/unknown-${count}`,
  (count) => `/ui/uic/v3/session?unknown${count}=1`,
];

test('memory stays bounded over 100,000 calls', { timeout: 300_000 }, async () => {
  const world = await platform.world();
  world.expectsProblems = true;
  const agent = new Agent({ keepAlive: true });
  onTestFinished(() => agent.destroy());
  const statuses = {};
  let sent = 0;

  const call = (count) =>
    new Promise((resolve, reject) => {
      const headers = { 'x-session-token': world.token, 'x-trace-id': `trace-${count}` };
      get(platform.url + PATHS[count % PATHS.length](count), { agent, headers }, (response) => {
        statuses[response.statusCode] = (statuses[response.statusCode] ?? 0) + 1;
        response.resume().on('end', resolve);
      }).on('error', reject);
    });
  async function memoryAfter(total) {
    const connection = async () => {
      while (sent < total) await call(sent++);
    };
    await Promise.all(Array.from({ length: CONNECTIONS }, connection));
    return memoryInUse();
  }

  const warm = await memoryAfter(10_000);
  expect((await memoryAfter(100_000)) - warm).toBeLessThan(MOST_GROWTH_BYTES);
  expect(statuses).toEqual({ 200: 50_000, 400: 25_000, 404: 25_000 });

  const { total, items, problems } = await world.journal();
  expect([total, items.at(-1).seq]).toEqual([100_000, 100_000]);
  expect(items.length).toBeLessThanOrEqual(LIMITS.journalEntries);
  expect(problems).toHaveLength(LIMITS.journalProblems);
});
