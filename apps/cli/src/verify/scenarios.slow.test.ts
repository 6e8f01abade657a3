import { readdirSync, readFileSync } from 'node:fs';
import { startMock } from '@parapet/mock-platform';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { control } from '../../test/control';
import { verify } from './verify';

const FOLDER = 'apps/mock-platform/scenarios';

// The others fail on purpose, or take seconds for each answer.
const sound = readdirSync(FOLDER)
  .filter((file) => !/^(error-|slow\.)/.test(file))
  .filter((file) => !/\bstatus: 5\d\d|\bfault:/.test(readFileSync(`${FOLDER}/${file}`, 'utf8')))
  .map((file) => file.replace('.yaml', ''));

let mock;
beforeAll(async () => {
  mock = await startMock({ port: 0 });
});
afterAll(() => mock.close());

test.each(sound)('the mock passes in the scenario %s', async (scenario) => {
  const { id, token } = await control(mock, 'worlds', { scenario });
  const results = await verify({ url: mock.url, token }, { rows: 10 });
  await fetch(`${mock.url}/__mock/worlds/${id}`, { method: 'DELETE' });
  const faults = results.flatMap(({ operation, outcome, reasons, judgements }) => [
    ...(outcome === 'failed' ? [`${operation.id}: ${reasons.join(' ')}`] : []),
    ...judgements.filter(({ is }) => is === 'warning').map(({ reason }) => reason),
  ]);
  expect(faults).toEqual([]);
});
