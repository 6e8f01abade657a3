import { Ajv2020 } from 'ajv/dist/2020.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseYaml } from './parse-yaml';
import { schemaCheck } from './validators';

const customer = { $ref: '#/components/schemas/Customer' };
const listOf = (items) => ({ type: 'array', items });
const mapOf = (additionalProperties) => ({ type: 'object', additionalProperties });
const repeat = (length, value) => Array(length).fill(value);
const keyed = (values) => Object.fromEntries(values.map((value, index) => [`k${index}`, value]));

const unread = {
  get id() {
    throw new Error('The check went on after it knew enough.');
  },
};
const flood = [...repeat(5000, {}), unread];

test.each([
  ['a list', listOf(customer), flood, 'x[0].id'],
  ['a map', mapOf(customer), keyed(flood), 'x.k0.id'],
  ['lists in a list', listOf(listOf(customer)), repeat(100_000, flood), 'x[0][0].id'],
  ['a branch of a union', { oneOf: [listOf(customer), { type: 'null' }] }, flood, 'x[0].id'],
])('the check of %s stops early, and names the first mistakes', (_, schema, value, field) => {
  const violations = schemaCheck(schema, 'closed')(value, 'x');
  expect(violations[0]).toMatchObject({ field, rule: 'required' });
  expect(violations).toHaveLength(1000);
});

test('a few mistakes far apart in a long list are all named', () => {
  const list = repeat(100_000, { id: 'a', name: 'A' }).with(5, { id: 'a' }).with(99_999, 7);
  expect(schemaCheck(listOf(customer), 'closed')(list, 'x')).toMatchObject([
    { field: 'x[5].name', rule: 'required' },
    { field: 'x[99999]', rule: 'type' },
  ]);
});

test('a huge name in a map is refused, and not repeated for each mistake below it', () => {
  const violations = schemaCheck(mapOf(listOf(customer)), 'open')(
    { ['n'.repeat(5e6)]: flood },
    'x',
  );
  expect(violations.map(({ rule }) => rule)).toEqual(['maxLength', 'propertyNames']);
});

test('stopping early never changes the verdict of a union', () => {
  const schema = listOf({ oneOf: [listOf({ type: 'string' }), listOf({ type: 'number' })] });
  const [check, plain] = [schemaCheck(schema, 'open'), new Ajv2020().compile(schema)];
  const run = fc
    .tuple(fc.constantFrom(0, 1, 999, 1001, 3000), fc.constantFrom('a', 1, null))
    .map(([length, value]) => repeat(length, value));
  const lists = fc.array(
    fc.array(run, { maxLength: 2 }).map((runs) => runs.flat()),
    { maxLength: 3 },
  );
  fc.assert(
    fc.property(lists, (value) => (check(value, 'x').length === 0) === plain(value)),
    { seed: 1, numRuns: 300 },
  );
});

test('a repeated key is found at the end of a YAML map too large to compare pair by pair', () => {
  const text = Array.from({ length: 50_000 }, (_, index) => `k${index}: 1\n`).join('');
  expect(parseYaml(`${text}k7: 2\n`).errors).toMatchObject([
    {
      pos: [text.length, text.length + 2],
      message: expect.stringContaining('"k7" is there twice'),
    },
  ]);
});
