import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findOperation } from '@parapet/api-contract/operations';
import supertest from 'supertest';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { readScenarioFile } from '../src/data/scenarios/file';
import { startMock } from '../src/index';
import { openLibrary, shippedScenariosDir } from '../src/shipped-scenarios';
import { usePlatform } from './support/platform';
import { prepare, samples } from './support/samples';

const platform = usePlatform();
const warningsOf = (scenario) => openLibrary().inline(scenario).warnings.join('\n');
const failing = (operation, when?) => ({ operation, status: 500, ...(when && { when }) });

let logged;
beforeEach(() => void (logged = vi.spyOn(console, 'warn').mockImplementation(() => undefined)));
afterEach(() => logged.mockRestore());

test.each([
  ['listAlerts', { query: { sevrity: 'high' } }, /query\.sevrity is not a known .*"severity"\?/],
  ['listAlerts', { query: { severity: 'High' } }, /severity is "High", .* Did you mean "high"\?/],
  ['listAlerts', { query: { severity: ['low', 'hihg'] } }, /severity\[1\] .*"high"\?/],
  ['listAlerts', { query: { limit: 'ten' } }, /limit is "ten", but it must be integer/],
  ['listAlerts', { query: { limit: [1, 2] } }, /limit is a list, but the call holds one value/],
  ['listAlerts', { query: { severity: 'high', status: 500 } }, /status .* move it out of "when"/],
  ['listAlerts', { headers: { status: 500 } }, /move it out of "when"/],
  ['listAlerts', { body: { severity: 'high' } }, /listAlerts takes no JSON body/],
  ['listAlerts', { headers: { 'x-target-custmer': 'a' } }, /"x-target-customer"\?/],
  ['updateAlert', { body: { staus: 'closed' } }, /body\.staus is not a known .*"status"\?/],
  ['updateAlert', { body: { status: 409 } }, /move it out of "when"/],
  ['updateAlert', { body: { status: { is: 'new' } } }, /has fields, but the call holds one/],
  ['updateAlert', { query: { id: 'WB-9001' } }, /It belongs in when\.path\./],
  ['getAlert', { path: { constructor: 'a' } }, /is not a known field.* Known here: id\./],
  ['*', { query: { sevrity: 'high' } }, /"severity"\?/],
])('a condition of %s that no call can hold is named: %j', (operation, when, warning) => {
  expect(warningsOf({ rules: [failing(operation, when)] })).toMatch(warning);
});

test.each([
  ['listAlerts', { query: { severity: 'high', status: ['new'], limit: '50', keyword: 7 } }],
  ['listAlerts', { headers: { 'X-Target-Customer': 'a', 'user-agent': 'b' } }],
  ['updateAlert', { path: { id: 'WB-1' }, body: { ownerId: null, version: '2' } }],
  ['*', { query: { severity: 'high' }, body: { lang: 'de' } }],
])('a condition of %s that a call can hold is not: %j', (operation, when) => {
  expect(warningsOf({ rules: [failing(operation, when)] })).toBe('');
});

test.each(Object.keys(samples))('a valid call to %s is a sound condition', async (id) => {
  const { path, query, body } = (await prepare(platform, id)).request;
  const when = JSON.parse(JSON.stringify({ path, query, ...(findOperation(id).body && { body }) }));
  expect(warningsOf({ rules: [{ operation: id, when, delayMs: 1 }] })).toBe('');
});

const high = { query: { severity: 'high' } };
const step = (afterMs, rule) => ({ afterMs, rule });

test.each([
  [{ rules: [{ operation: 'getMenu' }] }, 'rules[0] has no effect'],
  [{ rules: [{ operation: 'getMenu', times: 2, status: 200 }] }, 'rules[0] has no effect'],
  [{ rules: [{ operation: 'getMenu', patch: {} }] }, 'rules[0] has no effect'],
  [{ rules: [failing('*'), failing('getMenu')] }, 'rules[1] never applies, because rules[0]'],
  [{ rules: [failing('GET /ui/ext/v1/alerts'), failing('listAlerts', high)] }, 'rules[1] never'],
  [{ rules: [failing('getMenu'), { ...failing('*'), first: true }] }, 'rules[0] never applies'],
  [{ timeline: [step(9, failing('getMenu')), step(1, failing('*'))] }, 'timeline[0].rule never'],
  [{ timeline: [{ afterMs: 1 }] }, 'timeline[0] does nothing'],
  [{ objects: [{ kind: 'alert', id: 'WB-9001', score: 5, severity: 'high' }] }, '5 is low'],
])('%j does nothing, and says so', (scenario, warning) => {
  expect(warningsOf(scenario)).toContain(warning);
});

test.each([
  [{ rules: [{ operation: 'getMenu', times: 2 }, failing('getMenu')] }],
  [{ rules: [{ operation: 'getMenu', passThrough: true }, failing('*')] }],
  [{ rules: [failing('listAlerts', high), failing('listAlerts'), failing('*')] }],
  [{ rules: [{ ...failing('getMenu'), times: 1 }, failing('getMenu')] }],
  [{ rules: [failing('getMenu')], timeline: [step(1, failing('getMenu'))] }],
  [{ extends: 'error-menu', rules: [failing('getMenu')] }],
])('%j is meant', (scenario) => {
  expect(warningsOf(scenario)).toBe('');
});

test('no shipped scenario has a warning', () => {
  const files = readdirSync(shippedScenariosDir).map((name) => join(shippedScenariosDir, name));
  expect(files.flatMap((file) => readScenarioFile(file, false).warnings)).toEqual([]);
});

test('a world takes such a rule, and warns in its answer, its list and the log', async () => {
  const world = await platform.world({ rules: [{ operation: 'getAuth' }] });
  expect(world.warnings).toEqual([expect.stringContaining('rules[0] has no effect')]);
  expect((await world.control('get', '')).body.warnings).toEqual(world.warnings);

  const { body: ahead } = await world.addRule(failing('getMenu'));
  const { body: behind } = await world.addRule(failing('getMenu'));
  expect(ahead).not.toHaveProperty('warnings');
  expect(behind.warnings).toEqual([expect.stringContaining(`because ${ahead.id} comes first`)]);
  expect(logged.mock.calls.join()).toMatch(/Warning: rules\[0\].*Warning: The rule never/);

  const listed = async () =>
    (await world.control('get', '/rules')).body.items.find(({ id }) => id === behind.id).warnings;
  expect(await listed()).toEqual(behind.warnings);
  await world.control('delete', `/rules/${ahead.id}`);
  expect(await listed()).toBeUndefined();
});

test('a strict world refuses it, and keeps nothing', async () => {
  const rule = failing('listAlerts', { query: { sevrity: 'high' } });
  const world = await platform.world('default', { strict: true });
  await world.control('post', '/rules', rule).expect(400, /sevrity.*strict/);
  expect((await world.control('get', '/rules')).body.items).toEqual([]);
  const create = { scenario: { rules: [rule] }, strict: true };
  await platform.http
    .post('/__mock/worlds')
    .send(create)
    .expect(400, /sevrity.*strict/);
});

test('files that are not read, or do nothing, are named with their place', async () => {
  const scenariosDir = mkdtempSync(join(tmpdir(), 'parapet-scenarios-'));
  onTestFinished(() => rmSync(scenariosDir, { recursive: true }));
  for (const name of ['x.yaml.txt', 'a.json', 'a.yaml.bak', 'notes.txt']) {
    writeFileSync(join(scenariosDir, name), '{}');
  }
  writeFileSync(join(scenariosDir, 'a.yaml'), 'rules:\n  - operation: getMenu');
  await expect(startMock({ scenariosDir, strict: true })).rejects.toThrow('x.yaml.txt');

  const mock = await startMock({ scenariosDir });
  onTestFinished(mock.close);
  const http = supertest(mock.url);
  const { items, warnings } = (await http.get('/__mock/scenarios')).body;
  expect(warnings).toEqual([
    expect.stringMatching(/x\.yaml\.txt is not read.* Rename it to x\.yaml\.$/),
    expect.stringMatching(/a\.json is not read, because a\.yaml has the same name/),
  ]);
  expect(items.find(({ name }) => name === 'a').warnings.at(-1)).toMatch(/a\.yaml:2:5: rules\[0\]/);
  expect(logged).toHaveBeenCalledTimes(3);
  await http
    .post('/__mock/worlds')
    .send({ scenario: 'x' })
    .expect(400, /Rename it to x\.yaml/);
});

test.each([
  [{ fault: 'timeout' }, 'Did you mean "hang"?'],
  [{ fault: 'connection-reset' }, 'Did you mean "drop"?'],
  [{ fault: 'explode' }, /hang.* \(enum\)\.$/],
  [{ delayMs: '3s' }, 'milliseconds, with no unit or quotes: write 3000.'],
  [{ delayMs: { min: '1.5 min', max: 1 } }, 'write 90000.'],
  [{ delayMs: [100, 900] }, '{min: 100, max: 900}'],
  [{ delayMs: { min: 2, max: 1 } }, 'delayMs.min must not be above max'],
  [{ status: '500' }, 'Write 500 without quotes'],
  [{ status: 500, failureRate: '30%' }, 'Write 0.3.'],
  [{ failureRate: 0.5 }, 'failureRate needs a status'],
  [{ latency: 5 }, 'Did you mean "delayMs"?'],
  [{ when: { status: 500 } }, 'move it out of "when"'],
  [{ when: { severity: 'high' } }, 'Known here: path, query, headers, body.'],
  [{ headers: { 'Content-Length': 1 } }, 'is set by the mock'],
  [{ headers: { 'x-note': 'a\r\nb' } }, 'cannot hold'],
  [{ headers: { 'Retry-After': 1 }, fault: 'hang' }, 'sends none'],
  [{ passThrough: true, status: 500 }, 'passThrough cannot go with status'],
])('%j is refused with what to write', (fields, reason) => {
  expect(() => warningsOf({ rules: [{ operation: 'getMenu', ...fields }] })).toThrow(reason);
});
