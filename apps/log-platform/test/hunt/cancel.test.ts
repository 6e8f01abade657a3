import { expect, onTestFinished, test } from 'vitest';
import { temporaryFolder } from '../../../cli/test/parapet';
import { whileHunting } from '../../src/hunt/scope';
import { openWorkspace } from '../../src/workspace/workspace';

const ENDLESS = 'SELECT max(hash(range)) FROM range(1000000000000000)';

test('searches without end hold up no other work, and stop when they are cancelled', async () => {
  const workspace = await openWorkspace(temporaryFolder());
  onTestFinished(() => workspace.db.close());
  const cancel = new AbortController();
  let started = 0;
  const searches = Array.from({ length: 6 }, () =>
    whileHunting(workspace, cancel.signal, (sql) => {
      started += 1;
      return sql.one(ENDLESS);
    }),
  );
  await expect.poll(() => started).toBe(3);
  expect(await workspace.db.run(`INSERT INTO notes (text) VALUES ('saved')`)).toBe(1);

  cancel.abort();
  const ends = await Promise.allSettled(searches);
  expect([ends.map(({ status }) => status), started]).toEqual([Array(6).fill('rejected'), 3]);
});
