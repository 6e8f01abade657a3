import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAllPages } from './read-all-pages';

/** Reads a platform that gives few rows a page, and calls `meanwhile` after each of them. */
function read(rows, meanwhile, { size = 3, stop = new AbortController() } = {}) {
  let calls = 0;
  async function readPage({ offset }) {
    const data = { items: rows.slice(offset, offset + size), total: rows.length };
    meanwhile(++calls);
    return { data };
  }
  return readAllPages(readPage, String, { signal: stop.signal, onProgress() {} });
}

test.each([
  ['nothing happens', () => {}],
  ['a row arrives', (rows) => rows.unshift('new')],
  ['a row that was read leaves', (rows) => rows.shift()],
  ['most rows leave', (rows) => rows.splice(0, 6)],
  ['one leaves and one arrives', (rows) => rows.push(`not ${rows.shift()}`)],
  ['the last row moves to the top', (rows) => rows.unshift(rows.pop())],
])('the rows are those of the list as it ends up, when %s', async (_, change) => {
  const rows = [...'abcdefgh'];
  const found = await read(rows, (calls) => calls === 1 && change(rows));
  expect(found).toEqual({ rows, hasChanged: false });
});

test('a platform that gives one row a page is read to its end', async () => {
  expect((await read([...'abc'], () => {}, { size: 1 })).rows).toEqual([...'abc']);
});

test('a list that never holds still says so, and loses no row that stayed', async () => {
  const places = fc.array(fc.nat(), { minLength: 60, maxLength: 60 });
  const property = fc.asyncProperty(places, async (leaving) => {
    const rows = Array.from({ length: 200 }, (_, index) => `row ${index}`);
    const leave = (calls) => rows.splice(leaving[calls % 60] % rows.length, 1);
    const found = await read(rows, leave, { size: 30 });
    expect(found.hasChanged).toBe(true);
    expect(found.rows).toEqual(expect.arrayContaining(rows));
  });
  await fc.assert(property, { seed: 14, numRuns: 30 });
});

test('a cancelled read gives no rows', async () => {
  const stop = new AbortController();
  await expect(read([...'abcd'], () => stop.abort(), { stop })).rejects.toThrow(/abort/);
});
