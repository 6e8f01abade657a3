import { QueryClient, QueryObserver } from '@tanstack/react-query';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createOutdate } from './outdate';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A view on screen, of a platform that takes this long to answer. */
async function watched({ answerMs = 10, staleTime = 30_000 as number | 'static' } = {}) {
  const client = new QueryClient();
  const platform = { version: 1, calls: 0 };
  const view = new QueryObserver(client, {
    queryKey: ['alert'],
    staleTime,
    queryFn() {
      const { version } = platform;
      platform.calls++;
      return new Promise((resolve) => setTimeout(resolve, answerMs, version));
    },
  });
  const leave = view.subscribe(() => {});
  await vi.advanceTimersByTimeAsync(answerMs);
  const outdate = createOutdate(client);
  function change() {
    platform.version++;
    outdate(() => true);
  }
  return { client, platform, view, leave, change, shown: () => view.getCurrentResult().data };
}

test('500 messages cost one call', async () => {
  const { platform, change, shown } = await watched();
  for (let sent = 0; sent < 500; sent++) change();
  await vi.advanceTimersByTimeAsync(5_000);
  expect([platform.calls, shown()]).toEqual([2, 501]);
});

test('steady news neither starves a slow platform nor leaves its last change out', async () => {
  const { platform, change, shown } = await watched({ answerMs: 2_000 });
  for (let sent = 0; sent < 100; sent++) {
    change();
    await vi.advanceTimersByTimeAsync(100);
  }
  expect(shown()).toBeGreaterThan(50);
  await vi.advanceTimersByTimeAsync(10_000);
  expect(shown()).toBe(101);
  expect(platform.calls).toBeLessThan(9);
});

test('an answer that came after the news is not read again', async () => {
  const { client, platform, change } = await watched();
  change();
  client.setQueryData(['alert'], 2);
  await vi.advanceTimersByTimeAsync(5_000);
  expect(platform.calls).toBe(1);
});

test('a view that is not on screen is read when it is next shown', async () => {
  const { platform, view, leave, change, shown } = await watched();
  leave();
  change();
  await vi.advanceTimersByTimeAsync(5_000);
  expect(platform.calls).toBe(1);
  view.subscribe(() => {});
  await vi.advanceTimersByTimeAsync(10);
  expect(shown()).toBe(2);
});

test('an answer that costs quota is left alone', async () => {
  const { platform, change } = await watched({ staleTime: 'static' });
  change();
  await vi.advanceTimersByTimeAsync(5_000);
  expect(platform.calls).toBe(1);
});
