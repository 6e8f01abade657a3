import { expect, test } from 'vitest';
import { createCatalog } from './catalog';

test('each write to an object shows in the next read, in that tenant alone', () => {
  const [ours, theirs] = [0, 1].map(() =>
    createCatalog({ seed: 1, size: 'default', epochMs: 2e12 }),
  );
  const [{ id, name }] = ours.list('host', 1);
  expect(ours.describe('host', id).hostname).toBe(name);
  for (const hostname of ['renamed', 'renamed-again']) {
    ours.addObject({ kind: 'host', id, hostname });
    expect(ours.describe('host', id).hostname).toBe(hostname);
  }
  expect(theirs.describe('host', id).hostname).toBe(name);
});
