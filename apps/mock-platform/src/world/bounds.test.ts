import { afterEach, expect, test, vi } from 'vitest';
import { LIMITS } from '../data/limits';
import { baseScenario as scenario } from '../data/scenarios/base';
import { Journal } from './journal';
import { Worlds } from './worlds';

afterEach(() => vi.useRealTimers());

const call = (more) => ({
  url: '/a',
  operationId: 'getMenu',
  unmatched: false,
  violations: [],
  ...more,
});

test('after 100,000 calls the journal is bounded, and still shows an early problem', () => {
  const journal = new Journal();
  journal.add(call({ unmatched: true }));
  for (let count = 1; count < 100_000; count++) journal.add(call({}));
  const { items, ...rest } = journal.report();
  expect(items).toHaveLength(LIMITS.journalEntries);
  expect(rest).toMatchObject({
    total: 100_000,
    problems: [{ seq: 1 }],
    calls: { getMenu: 100_000 },
  });
});

test('long bodies are cut, and their sum is bounded', () => {
  const journal = new Journal();
  for (let count = 0; count < 100; count++)
    journal.add(call({ responseBody: 'x'.repeat(1_000_000) }));
  const { items } = journal.report();
  expect(items.at(-1)).toMatchObject({ seq: 100, truncated: true });
  expect(items.length * LIMITS.journalBodyChars).toBeLessThanOrEqual(LIMITS.journalChars);
});

test('worlds are refused past the limit, until idle ones expire', () => {
  vi.useFakeTimers();
  const worlds = new Worlds(scenario, 1);
  const used = worlds.create({ scenario });
  for (let count = 2; count < LIMITS.worlds; count++) worlds.create({ scenario });
  expect(() => worlds.create({ scenario })).toThrow('already 2000 worlds');

  vi.advanceTimersByTime(LIMITS.worldIdleMs);
  worlds.get(used.id);
  const fresh = worlds.create({ scenario });
  expect(worlds.all().map(({ id }) => id)).toEqual(['default', used.id, fresh.id]);
});

test('too many sign-ins end the oldest browser session, never the control token', () => {
  const world = new Worlds(scenario, 1).default;
  const { token } = world.signIn('token');
  for (let count = 0; count < 2 * LIMITS.sessions; count++) world.signIn('browser');
  expect(world.sessions.all()).toHaveLength(LIMITS.sessions);
  expect(world.sessions.get(token)).toBeDefined();
});
