import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { FieldNames } from '@parapet/detection/query/field-names';
import { parseQuery } from '@parapet/detection/query/parse';
import { QueryError } from '@parapet/detection/query/query-error';
import { answersTo, searchable } from '@parapet/detection/query/searchable';
import { fieldText, narrowed, termText, valueText } from '@parapet/detection/query/write';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { STORE } from '../../../cli/test/open-workspace';
import { applyChanges } from '../../src/cluster/bulk';
import { documentLine } from '../../src/cluster/document';
import { countBy } from '../../src/hunt/count-by';
import { addFieldNames } from '../../src/hunt/field-names';
import { countOf, ofHunt, scopeOf } from '../../src/hunt/scope';
import { wordsOf } from '../../src/hunt/words';
import { q, rowsOf, tableOf } from '../../src/objects/query';
import { openPlatform } from '../../src/platform';

const LETTERS = [...'aAxXsSſkKKiIıİüÜßẞσςΣǅǆ𐐀𐐨語\\"\'%_*?.[(^$ \n\t\0/~'];
const NUMBERS =
  `0 -1 +7 007 1.5 .5 1e3 0x1F 0XfF 9007199254740993 9007199254740992 18446744073709551615
  0xffffffffffffffff 0x1ffffffffffffffff 1_000 inf`.split(/\s+/);
const ADDRESSES =
  `10.0.0.1 10.0.0.12 10.0.1.255 10.128.0.1 010.0.0.1 10.0.0.256 10.0.0 ::ffff:10.0.0.1 ::10.0.0.1
  ::FFFF:a00:1 :: ::1 2001:db8::7 2001:DB8:0:0:0:0:0:7 2001:db8:8000:: fe80::1%12 1::2::3 1:2:3 12:30:00
  0:0:0:0:0:ffff:10.0.0.12`.split(/\s+/);
const NETWORKS =
  `10.0.0.0/8 10.0.0.0/9 10.0.0.8/29 10.0.0.1/32 0.0.0.0/0 2001:db8::/33 2001:db8::7 fe80::/10
  ::/0 ::ffff:0:0/96`.split(/\s+/);
const REGEXES = [
  '/^a/',
  '/s$/',
  '/a.x/',
  '/[ü%]{2}/',
  '/\\d\\.\\d/',
  '/(a+)+$/',
  '/^$/',
  '/σ|k/',
  '/\\\\/',
];

const COMMON = ['user.name', 'source.ip'];
const OWN = ['Image', 'image', 'a/b~c', 'Share "Name"', '0', '*', '$.x', 'constructor'];
const NAMES = [...COMMON, 'dns.resolved_ip', ...OWN];

const text = fc.string({ unit: fc.constantFrom(...LETTERS), maxLength: 3 });
const value = fc.oneof(
  text,
  text,
  fc.constantFrom(...NUMBERS, ' 7 '),
  fc.constantFrom(...ADDRESSES),
);
// Longer than a term of Lucene's may be.
const long = fc.tuple(text, text).map(([start, end]) => `${start}${'語'.repeat(11_000)}${end}`);
const list = fc.array(value, { maxLength: 3 });
const orLong = (values) =>
  fc.oneof({ arbitrary: values, weight: 150 }, { arbitrary: long, weight: 1 });
const some = (names, values) =>
  fc.record(Object.fromEntries(names.map((name) => [name, values])), { requiredKeys: [] });

const EVENTS = fc
  .sample(
    fc.tuple(
      some(COMMON, orLong(value)),
      some(['dns.resolved_ip'], list),
      some(OWN, orLong(fc.oneof(value, list))),
    ),
    { seed: 1, numRuns: 300 },
  )
  .map(([singles, lists, fields], key) => ({ key, common: { ...singles, ...lists }, fields }));

const written = fc.oneof(
  value.map(valueText),
  fc.array(text, { minLength: 2, maxLength: 3 }).map((parts) => `"${parts.join('*')}"`),
  fc.constantFrom('*', ...NETWORKS, ...REGEXES),
);
const field = fc.constantFrom(...NAMES).map(fieldText);
const joinedBy = (glue, ...parts) => fc.tuple(...parts).map((texts) => texts.join(glue));
const { query } = fc.letrec((tie) => ({
  query: fc.oneof(
    { maxDepth: 2 },
    joinedBy(':', field, written),
    written,
    joinedBy(' ', field, fc.constantFrom('<', '<=', '>', '>='), fc.constantFrom(...NUMBERS)),
    tie('query').map((inner) => `not (${inner})`),
    joinedBy(' ', tie('query'), fc.constantFrom('and', 'or'), tie('query')),
    fc.array(written, { minLength: 4, maxLength: 6 }).map((values) => values.join(' or ')),
  ),
}));

function filterOf(text) {
  try {
    return parseQuery(text, new FieldNames(NAMES));
  } catch (error) {
    return error instanceof QueryError ? fc.pre(false) : Promise.reject(error);
  }
}

function intoDuckDb(db) {
  const rows = EVENTS.map(({ key, common, fields }) => ({
    ...{ ts: key, key, fields, words: wordsOf(fields, common) },
    ...common,
  }));
  const table = tableOf(rows, {
    ...{ ts: 'BIGINT', key: 'BIGINT', fields: 'JSON', words: 'VARCHAR' },
    ...{ 'user.name': 'VARCHAR', 'source.ip': 'VARCHAR', 'dns.resolved_ip': 'VARCHAR[]' },
  });
  return rowsOf(db, q`INSERT INTO events BY NAME FROM ${table}`);
}

const intoCluster = ({ cluster }) =>
  applyChanges(
    cluster,
    EVENTS.map(({ key, common, fields }) => {
      const line = documentLine({ ts: key, time: '', product: 'generic', raw: '' }, fields, common);
      return { ts: key, key, line: Buffer.from(line) };
    }),
  );

export function testAgreement(numRuns) {
  const folder = mkdtempSync(join(tmpdir(), 'parapet-'));
  let platform, db;
  beforeAll(async () => {
    platform = await openPlatform(folder, { url: STORE });
    ({ db } = platform.workspace);
    await (STORE ? intoCluster(db) : intoDuckDb(db));
    await addFieldNames(db, [{ source: 1, fieldNames: NAMES }]);
  });
  afterAll(async () => {
    await platform.close();
    rmSync(folder, { recursive: true });
  });

  test(
    'the store finds exactly the events that the matcher does',
    { timeout: 900_000 },
    async () => {
      let telling = 0;
      const property = fc.asyncProperty(query, async (text) => {
        const filter = filterOf(text);
        const wanted = EVENTS.filter(({ key, common, fields }) =>
          answersTo(filter, searchable({ ...fields, ...common }, '', key)),
        );
        const { condition } = await scopeOf(db, { q: text });
        const found = await rowsOf(db, ofHunt(condition, q`SELECT key FROM events ORDER BY key`));
        expect(found.map(({ key }) => key)).toEqual(wanted.map(({ key }) => key));
        expect(await countOf(db, condition)).toBe(wanted.length);
        if (wanted.length > 0 && wanted.length < EVENTS.length) telling += 1;
      });
      await fc.assert(property, { seed: 1, numRuns });
      expect(telling).toBeGreaterThan(numRuns / 2);
    },
  );

  test.each([[['user.name']], [['IMAGE']], [['dns.resolved_ip', 'a/b~c', 'source.ip']]])(
    'each count by %j opens as many events',
    async (by) => {
      const { items } = await countBy(db, await scopeOf(db, {}), { by, limit: numRuns / 20 });
      expect(items.length).toBeGreaterThan(3);
      for (const { values, count } of items) {
        const text = narrowed('', ...by.map((name, at) => termText(name, values[at])));
        const { condition } = await scopeOf(db, { q: text });
        expect(await countOf(db, condition), text).toBe(count);
      }
    },
  );
}
