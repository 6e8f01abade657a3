import { contract, operations } from '@parapet/api-contract/operations';
import { startMock } from '@parapet/mock-platform';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { control } from '../../test/control';
import { fullScenario } from '../../test/full-scenario';
import { verify } from './verify';

let mock;
beforeAll(async () => {
  mock = await startMock({ port: 0 });
});
afterAll(() => mock.close());

async function check(scenario, options = {}) {
  const { id, token } = await control(mock, 'worlds', { scenario });
  const results = await verify({ url: mock.url, token }, { rows: 2, ...options });
  const { calls } = await control(mock, `worlds/${id}/journal`);
  const of = Object.fromEntries(results.map((result) => [result.operation.id, result]));
  return { results, of, called: Object.keys(calls) };
}

test('the mock passes every safe operation, and no other is called', async () => {
  const { results, called } = await check(fullScenario());
  const safe = operations.filter((operation) => operation.safe).map(({ id }) => id);
  const notPassed = results.filter(
    ({ operation, outcome }) => operation.safe && outcome !== 'passed',
  );
  expect(notPassed.map(({ operation, reasons }) => [operation.id, ...reasons])).toEqual([]);
  expect(called.sort()).toEqual(safe.sort());
});

test.each([
  [
    'a wrong type',
    'getSession',
    { patch: { isFoundation: 'yes' } },
    /body\.isFoundation must be boolean.*"yes"/,
  ],
  ['a missing field', 'getFile', { patch: { fileSHA1: null } }, /body\.fileSHA1 is missing/],
  ['an undocumented status', 'getMenu', { status: 418 }, /status 418 is not documented/],
  [
    'an error of the wrong shape',
    'getMenu',
    { status: 400, body: { oops: 1 } },
    /body\.error is missing/,
  ],
  ['broken JSON', 'getMenu', { fault: 'malformed' }, /not JSON/],
  ['a server error', 'getMenu', { status: 503 }, /Answered 503/],
  ['a dropped connection', 'getMenu', { fault: 'drop' }, /The call was lost/],
  [
    'a broken auth response',
    'getAuth',
    { patch: { region: 'Moon' } },
    /body\.region must be one of/,
  ],
])('catches %s, and blames that operation alone', async (_, operation, rule, reason) => {
  const only = ['getAuth', 'getMenu', 'getFile', 'listAlerts', operation];
  const scenario = fullScenario({ operation, offContract: true, ...rule });
  const { results } = await check(scenario, { only });
  const failed = results.filter(({ outcome }) => outcome === 'failed');
  expect(failed.map((result) => result.operation.id)).toEqual([operation]);
  expect(failed[0].reasons[0]).toMatch(reason);
  expect(failed[0].request).toMatch(/trace id \w{32}/);
});

test('what a platform does not offer is skipped, and never called', async () => {
  const { of, called } = await check('logs-only', {
    only: ['getEmail', 'getAssetRisk', 'getFile'],
  });
  expect(of.getEmail).toMatchObject({ outcome: 'skipped', reasons: ['email is not offered'] });
  expect(of.getAssetRisk).toMatchObject({ outcome: 'skipped', reasons: ['risk is not offered'] });
  expect(of.getFile.outcome).toBe('passed');
  expect(called).not.toContain('getEmail');
});

test('every x-offer is a flag or an object kind of the auth response', () => {
  const { Offers, ObjectKind } = contract.components.schemas;
  const known = [...Object.keys(Offers.properties), ...ObjectKind.enum];
  expect(operations.filter(({ offer }) => offer && !known.includes(offer))).toEqual([]);
});

test('a platform may add fields', async () => {
  const rule = { operation: 'getSession', offContract: true, patch: { addedLater: 1 } };
  const { of } = await check(fullScenario(rule), { only: ['getSession'] });
  expect(of.getSession.outcome).toBe('passed');
});

test('a documented refusal is not a pass', async () => {
  const { of } = await check(fullScenario({ operation: 'getHexSample', status: 404 }), {
    only: ['getHexSample'],
  });
  expect(of.getHexSample).toMatchObject({
    outcome: 'unexercised',
    reasons: [expect.stringMatching(/404/)],
  });
});

test('without extensions it skips them, and needs ids from a file', async () => {
  const bare = await check('core-only');
  expect(bare.of.search.outcome).toBe('skipped');
  expect(bare.called).not.toContain('search');
  expect(bare.of.getHost).toMatchObject({
    outcome: 'unexercised',
    reasons: ['Needs a sample host; give one with --samples.'],
  });

  const { items } = await control(mock, 'worlds/default/objects?kind=host&limit=1');
  const { of } = await check('core-only', { given: { objects: { host: ['gone', items[0].id] } } });
  expect(of.getHost.outcome).toBe('passed');
});

test('an id of ".." is never put in a path', async () => {
  const { of, called } = await check('core-only', { given: { objects: { host: ['..'] } } });
  expect(of.getHost.outcome).toBe('unexercised');
  expect(called).not.toContain('getHost');
});

test('an operation that the user has no right to is not exercised', async () => {
  const account = { rights: { workbench: { view: 0 } } };
  const { of, called } = await check({ version: 1, account }, { only: ['listAlerts'] });
  expect(of.listAlerts.reasons).toEqual(['The token lacks the right workbench.view.']);
  expect(called).toEqual(['getAuth']);
});

test('when told to, it calls the named write and no other', async () => {
  const given = { operations: { saveLanguage: { lang: 'de' } } };
  const { of, called } = await check('default', { unsafe: true, only: ['saveLanguage'], given });
  expect(of.saveLanguage.outcome).toBe('passed');
  expect(called).toEqual(['getAuth', 'saveLanguage']);
});
