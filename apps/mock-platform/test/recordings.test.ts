import { findOperation } from '@parapet/api-contract/operations';
import { readRequest } from '@parapet/api-contract/read-request';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitHar } from '../src/data/scenarios/har-entries';
import { openLibrary } from '../src/shipped-scenarios';
import { Rules } from '../src/world/rules';
import { folderWith } from './support/folder';
import { usePlatform } from './support/platform';

const platform = usePlatform();

const LANDING = findOperation('getLandingPage')!.path;
const urlOf = (path) => new URL(path, 'https://platform.example');
const entry = (response, { path = LANDING, time = 5 } = {}) => ({
  time,
  request: { method: 'GET', url: urlOf(path), headers: [] },
  response: { content: {}, ...response },
});
const answer = (id, more?) => entry({ status: 200, content: { text: `{"id":${id}}` } }, more);
const har = (entries, name = 'Firefox') => JSON.stringify({ log: { entries, creator: { name } } });
const open = (text) =>
  openLibrary(folderWith({ 'a.yaml': 'replay: a.har', 'a.har': text })).get('a');

/** What each call in turn gets: the id in its body, or its fault. */
function replayed({ rules }, paths) {
  const world = new Rules(rules, 1);
  return paths.map((path) => {
    const { operation, parts } = readRequest('GET', urlOf(path), { headers: {} })!;
    const rule = world.take(operation, parts);
    return rule?.fault ?? rule?.body?.id;
  });
}

test.each([
  ['cancelled in Firefox', entry({ status: 0 }), 2],
  ['cancelled in Chromium', entry({ status: 0, _error: 'net::ERR_ABORTED' }), 2],
  ['cancelled in Playwright', entry({ status: -1, _failureText: 'NS_BINDING_ABORTED' }), 2],
  ['cancelled behind serve', entry({ status: 0, _fault: 'none' }), 2],
  ['refused', entry({ status: 0, _error: 'net::ERR_CONNECTION_REFUSED' }), 'drop'],
  ['broken off', entry({ status: 200, _error: 'net::ERR_CONTENT_LENGTH_MISMATCH' }), 'drop'],
  ['given up after 30 s', entry({ status: 0 }, { time: 29_990 }), 'hang'],
  ['a 304 with its body', entry({ status: 304, content: { text: '{"id":7}' } }), 7],
  ['a 304 without one', entry({ status: 304, content: { text: '' } }), 2],
  ['broken JSON', entry({ status: 200, content: { text: '{"id":' } }), 'malformed'],
])('a call that was %s', (_, first, outcome) => {
  const scenario = open(har([first, answer(2)]));
  expect(replayed(scenario, [LANDING, LANDING])).toEqual([outcome, 2]);
  expect(scenario.warnings).toEqual([]);
});

test("in a journal of the mock that gives no reason, status 0 is a rule's doing", () => {
  const scenario = open(har([entry({ status: 0 })], 'Parapet mock platform'));
  expect(replayed(scenario, [LANDING])).toEqual(['drop']);
});

test('a journal keeps a hanging call apart from a dropped one', async () => {
  const rules = ['drop', 'hang'].map((fault) => ({ operation: 'getLandingPage', fault, times: 1 }));
  const world = await platform.world({ rules });
  await world.call('getLandingPage').catch(String);
  void world.call('getLandingPage').catch(String);
  await expect.poll(async () => (await world.journal()).total).toBe(2);
  const { text } = await world.control('get', '/journal?format=har');
  expect(replayed(open(text), [LANDING, LANDING])).toEqual(['drop', 'hang']);
});

test('a body that Firefox cut is named, and not replayed', () => {
  const text = JSON.stringify({ id: 'x'.repeat(2 ** 21) }).slice(0, 2 ** 20);
  const scenario = open(har([entry({ status: 200, content: { text } })]));
  expect(scenario.rules).toEqual([]);
  expect(scenario.warnings[0]).toMatch(
    /a\.yaml:1:1: .*\(1: getLandingPage\).*Firefox keeps only 1 MiB/,
  );
});

test('a file that breaks off replays its whole entries, and says so', () => {
  const whole = har([answer(1), answer(2)]);
  const scenario = open(whole.slice(0, whole.lastIndexOf('"status"')));
  expect(replayed(scenario, [LANDING, LANDING])).toEqual([1, 1]);
  expect(scenario.warnings).toEqual([expect.stringContaining('breaks off after entry 1.')]);
});

test('any JSON splits into the entries that it parses to', () => {
  const entries = fc.array(fc.dictionary(fc.string(), fc.jsonValue({ stringUnit: 'binary' })));
  fc.assert(
    fc.property(entries, fc.jsonValue(), fc.nat(2), (entries, other, indent) => {
      const log = {
        pages: [{ entries: [other] }],
        comment: 'entries',
        _a: [{}],
        entries,
        _b: [{}],
      };
      const text = JSON.stringify({ log }, null, indent);
      const found = [];
      splitHar(Buffer.from(`\uFEFF${text}`), (bytes) => found.push(JSON.parse(bytes.toString())));
      expect(found).toEqual(JSON.parse(text).log.entries);
    }),
    { seed: 1 },
  );
});

test('a long recording is one rule, and answers as the rules of a short one do', () => {
  const queries = ['', '&kind=host', '&offset=5', '&offset=5&kind=host', '&kind=user'];
  const path = fc.constantFrom(...queries).map((q) => `/ui/ext/v1/search?keyword=a${q}`);
  const filler = Array.from({ length: 300 }, (_, id) => answer(id));
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.nat(2), path), { minLength: 1 }),
      fc.array(path),
      (recorded, calls) => {
        const entries = recorded.map(([id, path]) => answer(id, { path }));
        const [short, long] = [open(har(entries)), open(har([...entries, ...filler]))];
        expect(long.rules).toHaveLength(1);
        expect(replayed(long, calls)).toEqual(replayed(short, calls));
      },
    ),
    { seed: 1, numRuns: 20 },
  );
});
