import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { busyDesk } from '../support/kills';

const hasEvents = (workspace) =>
  expect
    .poll(() => statSync(join(workspace, 'logs.duckdb')).size, { interval: 5, timeout: 50_000 })
    .toBeGreaterThan(2 ** 19);

test('an import that is killed says so, and run again gives what one clean run gives', async () => {
  const at = busyDesk(30_000);
  expect(await at.kill('workspace', hasEvents)).toBe(true);

  const server = await at.open();
  expect((await server.get('coverage')).failure).toMatch(/^Not read to the end: .*logs/);
  await server.stop();

  const clean = await at.finish('clean');
  expect(clean.events.count).toBe(30_000);
  expect(await at.finish('workspace')).toEqual(clean);
});
