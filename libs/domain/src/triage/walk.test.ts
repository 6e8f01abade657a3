import fc from 'fast-check';
import { expect, test } from 'vitest';
import { including, keepAhead, nextAfter } from './walk';

const rowsOf = (ids: string | string[], status = 'new') => [...ids].map((id) => ({ id, status }));
const idsOf = (rows) => rows.map(({ id }) => id).join('');

test('however the list changes between keys, they reach the rows that were seen, in order', () => {
  const answers = fc.array(fc.shuffledSubarray([...'abcdefuvwxyz']), {
    minLength: 6,
    maxLength: 6,
  });
  fc.assert(
    fc.property(answers, (lists) => {
      let rows = rowsOf('abcdef');
      let current = rows[0];
      const judged = lists.map((list) => {
        ({ rows } = keepAhead(rows, rowsOf(list), current.id));
        expect(new Set(idsOf(rows)).size).toBe(rows.length);
        const alert = current;
        current = nextAfter(rows, alert);
        return alert;
      });
      expect(idsOf(judged)).toBe('abcdef');
    }),
    { seed: 17 },
  );
});

test('rows that were passed leave, and the next page follows on', () => {
  const { rows, arrived } = keepAhead(rowsOf('abc'), rowsOf('bcde'), 'c');
  expect([idsOf(rows), idsOf(arrived)]).toEqual(['bcde', 'de']);
});

test('the current row keeps its place when it has left the list', () => {
  const [b] = rowsOf('b');
  expect(idsOf(including(rowsOf('ad'), b, rowsOf('cd')))).toBe('abd');
  expect(idsOf(including(rowsOf('a'), b, []))).toBe('ab');
  expect(idsOf(including(rowsOf('ba'), b, []))).toBe('ba');
});

test('only a walk through closed alerts stops at closed ones', () => {
  const rows = [...rowsOf('a'), ...rowsOf('bc', 'closed'), ...rowsOf('d')];
  expect(rows.map((row) => nextAfter(rows, row)?.id)).toEqual(['d', 'c', 'd', undefined]);
});
