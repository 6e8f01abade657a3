import { operations } from '@parapet/api-contract/operations';
import { startMock } from '@parapet/mock-platform';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { control } from '../../test/control';
import { verify } from './verify';

// Those that change the data, the rights or the live channel.
const SCENARIOS = [
  'empty',
  'core-only',
  'logs-only',
  'read-only',
  'provider',
  'long-text',
  'markup',
  'full-menu',
  'live-outage',
  'alert-evidence-removed',
  'alert-gains-matches',
  'sources-damaged',
  'sources-importing',
  'remote-logout',
  'large',
];

// Each hunt reads every event, which takes the mock long. `verify.test.ts` covers them once.
const only = operations
  .filter(({ safe, extension }) => safe && extension !== 'hunting')
  .map(({ id }) => id);

let mock;
beforeAll(async () => {
  mock = await startMock({ port: 0 });
});
afterAll(() => mock.close());

test.each(SCENARIOS)('the mock passes in %s', { timeout: 300_000 }, async (scenario) => {
  const { id, token } = await control(mock, 'worlds', { scenario });
  // A text search of `large` can outlast the usual limit on a busy machine.
  const results = await verify({ url: mock.url, token, timeoutMs: 120_000 }, { rows: 10, only });
  await fetch(`${mock.url}/__mock/worlds/${id}`, { method: 'DELETE' });
  const faults = results.flatMap(({ operation, outcome, reasons, judgements }) => [
    ...(outcome === 'failed' ? [`${operation.id}: ${reasons.join(' ')}`] : []),
    ...judgements.filter(({ is }) => is === 'warning').map(({ reason }) => reason),
  ]);
  expect(faults).toEqual([]);
});
