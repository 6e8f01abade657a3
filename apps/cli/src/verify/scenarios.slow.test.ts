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

let mock;
beforeAll(async () => {
  mock = await startMock({ port: 0 });
});
afterAll(() => mock.close());

test.each(SCENARIOS)('the mock passes in %s', { timeout: 300_000 }, async (scenario) => {
  const { id, token } = await control(mock, 'worlds', { scenario });
  const results = await verify({ url: mock.url, token }, { rows: 10 });
  await fetch(`${mock.url}/__mock/worlds/${id}`, { method: 'DELETE' });
  const faults = results.flatMap(({ operation, outcome, reasons, judgements }) => [
    ...(outcome === 'failed' ? [`${operation.id}: ${reasons.join(' ')}`] : []),
    ...judgements.filter(({ is }) => is === 'warning').map(({ reason }) => reason),
  ]);
  expect(faults).toEqual([]);
});
