import { expect, test } from 'vitest';
import { readAllPages } from './read-all-pages';

/** A platform that gives two rows a page, whatever the limit. */
const pagesOf =
  (rows) =>
  async ({ offset }) => ({ data: { items: rows.slice(offset, offset + 2), total: rows.length } });

test('every row is read once, although one arrives on the way', async () => {
  const rows = ['a', 'b', 'c'];
  const progress = [];
  const read = await readAllPages(pagesOf(rows), String, {
    signal: new AbortController().signal,
    onProgress: ({ done }) => progress.push(done) === 1 && rows.unshift('new'),
  });
  expect(read).toEqual(['a', 'b', 'c']);
  expect(progress).toEqual([2, 4]);
});

test('a cancelled read gives no rows', async () => {
  const stop = new AbortController();
  const options = { signal: stop.signal, onProgress: () => stop.abort() };
  await expect(readAllPages(pagesOf(['a', 'b', 'c']), String, options)).rejects.toThrow(/abort/);
});
