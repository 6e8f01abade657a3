import { createClient } from '@parapet/api-contract';
import { expect, test } from 'vitest';
import { Rules } from '../src/world/rules';
import { findOperation } from '@parapet/api-contract/operations';
import { usePlatform } from './support/platform';

const platform = usePlatform();

test('a rule sends its headers, which a page on another origin may read', async () => {
  const world = await platform.world({
    rules: [{ operation: 'getMenu', times: 1, status: 503, headers: { 'Retry-After': 30 } }],
  });
  const call = () => world.call('getMenu', { headers: { origin: 'http://localhost:5173' } });
  expect((await call()).headers).toMatchObject({
    'retry-after': '30',
    'access-control-expose-headers': 'x-trace-id, Retry-After',
  });
  expect((await call()).headers).not.toHaveProperty('retry-after');
});

test('a preflight allows the headers that an allowed origin asks for', async () => {
  const { headers } = await platform.http.options('/ui/uic/v3/menu').set({
    origin: 'http://localhost:5173',
    'access-control-request-method': 'GET',
    'access-control-request-headers': 'traceparent,x-session-token',
  });
  expect(headers['access-control-allow-headers']).toBe('traceparent,x-session-token');
});

test('delays and failures follow the seed, the range and the rate', () => {
  const rule = { operation: '*', delayMs: { min: 10, max: 14 }, failureRate: 0.25, status: 500 };
  const draw = (seed) => {
    const rules = new Rules([rule], seed);
    return Array.from({ length: 2000 }, () =>
      rules.take(findOperation('getMenu'), { headers: {} }),
    );
  };
  const rulings = draw(1);
  expect(new Set(rulings.map(({ delayMs }) => delayMs))).toEqual(new Set([10, 11, 12, 13, 14]));
  expect(rulings.filter(({ status }) => status).length / 2000).toBeCloseTo(0.25, 1);
  expect(draw(1)).toEqual(rulings);
  expect(draw(2)).not.toEqual(rulings);
});

test('a reset fails the same calls again, and the others get the real answer', async () => {
  const world = await platform.world({
    rules: [{ operation: 'getMenu', failureRate: 0.5, status: 503, headers: { 'Retry-After': 1 } }],
  });
  async function outcomes() {
    const seen = [];
    for (let call = 0; call < 12; call++) {
      const { status, headers } = await world.call('getMenu');
      seen.push(`${status} ${headers['retry-after']}`);
    }
    return seen;
  }
  const first = await outcomes();
  expect(new Set(first)).toEqual(new Set(['200 undefined', '503 1']));
  await world.control('post', '/reset');
  expect(await outcomes()).toEqual(first);
});

test('"first" puts a rule ahead, in a world and in a scenario', async () => {
  const once = (status, first?) => ({ operation: 'getMenu', times: 1, status, first });
  const world = await platform.world({ rules: [once(504), once(503, true)] });
  for (const rule of [once(502), once(501, true), once(500, true)]) await world.addRule(rule);
  const statuses = [];
  for (let call = 0; call < 5; call++) statuses.push((await world.call('getMenu')).status);
  expect(statuses).toEqual([500, 501, 502, 503, 504]);
});

test.each([{ fault: 'hang' }, { delayMs: 600_000 }])(
  'under %j a call is pending in the journal until its caller leaves',
  async (effect) => {
    const world = await platform.world({ rules: [{ operation: 'getMenu', ...effect }] });
    const leaving = new AbortController();
    const call = createClient({ baseUrl: platform.url, token: world.token })
      .GET('/ui/uic/v3/menu', { signal: leaving.signal })
      .catch((error) => error);
    const calls = async () => (await world.journal()).items;
    await expect.poll(calls).toMatchObject([{ seq: 1, status: 0, pending: true }]);
    leaving.abort();
    await call;
    await expect.poll(async () => (await calls())[0]).not.toHaveProperty('pending');
    expect(await world.journal()).toMatchObject({ total: 1, items: [{ status: 0 }] });
  },
);

test('a delayed call is entered once, with its answer', async () => {
  const world = await platform.world({ rules: [{ operation: 'getMenu', delayMs: 5 }] });
  const { text } = await world.call('getMenu');
  const { items, calls } = await world.journal();
  expect(calls).toEqual({ getMenu: 1 });
  expect(items).toMatchObject([{ status: 200, responseBody: text }]);
  expect(items[0]).not.toHaveProperty('pending');
});
