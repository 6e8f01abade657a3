import { contract } from '@parapet/api-contract/operations';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainId } from '../indicators/spelling';
import { extendTrail, OBJECT_KINDS, readTrail, TRAIL_LIMIT, writeTrail } from './trail';

const read = (query, isFoundation = true) => readTrail(new URLSearchParams(query), isFoundation);

test('any trail survives the URL, and leaves the rest of the query alone', () => {
  const step = fc.record({
    kind: fc.constantFrom(...OBJECT_KINDS),
    id: fc.string({ unit: 'grapheme' }).filter((id) => id.trim() !== ''),
    context: fc.dictionary(fc.constantFrom('tab', 'port', 'edges'), fc.string()),
  });
  fc.assert(
    fc.property(fc.array(step, { maxLength: TRAIL_LIMIT }), (steps) => {
      const query = writeTrail(new URLSearchParams('opener=1&open=ip:x&open.1.a=b'), steps);
      const plain = steps.map((each) => ({ ...each, id: plainId(each.kind, each.id) }));
      expect(read(query.toString())).toEqual({ steps: plain });
      expect(query.get('opener')).toBe('1');
    }),
    { seed: 1 },
  );
});

test('search type 2 is the legacy host, except on foundation accounts', () => {
  expect(read('open=2:a', false).steps).toEqual([
    { kind: 'host', id: 'a', context: { view: 'legacy' } },
  ]);
  expect(read('open=2:a', true)).toEqual(read('open=8:a', false));
});

test('search types 1 to 13 name their kinds', () => {
  const query = Array.from({ length: 13 }, (_, index) => `open=${index + 1}:a`).join('&');
  expect(
    read(query)
      .steps.map((step) => step.kind)
      .join(' '),
  ).toBe('email host file url domain ip mobile host container cloud user threat process');
});

test.each([
  ['open=0:a', 'searchTypeRange'],
  ['open=14:a', 'searchTypeRange'],
  ['open=-1:a', 'searchTypeRange'],
  ['open=2.5:a', 'searchTypeRange'],
  ['open=hots:a', 'unknownKind'],
  ['open=fin-lt-0412', 'noKind'],
  ['open=host:', 'noId'],
  ['open=ip:a&'.repeat(21), 'tooLong'],
])('%s opens nothing, and says why', (query, reason) => {
  expect(read(query)).toMatchObject({ steps: [], problem: { reason } });
});

test('a pivot to the open object adds no step', () => {
  const host = { kind: 'host', id: 'a' };
  expect(extendTrail([host], host)).toEqual([host]);
});

test('the oldest steps make room for new ones', () => {
  const steps = (count, id) =>
    Array.from({ length: count }, (_, n) => ({ kind: 'url', id: id + n }));
  expect(steps(25, 'a').reduce(extendTrail, [])).toEqual(steps(25, 'a').slice(5));
  expect(steps(6, 'a'.repeat(2000)).reduce(extendTrail, [])).toHaveLength(3);
});

test.each([
  ['ip:2001:DB8:0:0::7', '2001:db8::7'],
  ['6: 198.51.100[.]7 ', '198.51.100.7'],
  [`file:"${'AB'.repeat(20)}"`, 'ab'.repeat(20)],
  ['domain:München.example.', 'xn--mnchen-3ya.example'],
  ['url:hxxps://pay[.]example/a', 'https://pay.example/a'],
  ['url:https://pay.example/a/b?x=(.)&y=5%#zü', 'https://pay.example/a/b?x=(.)&y=5%#zü'],
  ['host: "fin-lt-0412"', 'fin-lt-0412'],
  ['email:<A1@corp.example>', '<A1@corp.example>'],
])('%s opens %s', (written, id) => {
  expect(read({ open: written }).steps[0].id).toBe(id);
});

test('a link can name every kind of object in the contract', () => {
  expect(OBJECT_KINDS.toSorted()).toEqual(contract.components.schemas.ObjectKind.enum.toSorted());
});
