import { createClient } from '@parapet/api-contract';
import { expect, test } from 'vitest';
import { usePlatform } from './support/platform';

const platform = usePlatform();
const statusOf = async (world, id, request?) => (await world.call(id, request)).status;

test('rules apply in order for their times, and added ones come before the scenario’s', async () => {
  const world = await platform.world({ rules: [{ operation: 'getMenu', times: 1, status: 500 }] });
  await world.addRule({ operation: 'GET /ui/uic/v3/menu', times: 2, status: 502 });
  await world.addRule({ operation: '*', times: 1, status: 503 });
  const statuses = [];
  for (let call = 0; call < 5; call++) statuses.push(await statusOf(world, 'getMenu'));
  expect(statuses).toEqual([502, 502, 503, 500, 200]);
});

test('a rule applies only to calls that match, and a failed write changes nothing', async () => {
  const world = await platform.world();
  await world.addRule({
    operation: 'saveLanguage',
    when: { body: { lang: 'ja' } },
    status: 401,
    code: 4011403,
  });
  await world.ok('saveLanguage', { body: { lang: 'de' } });
  expect((await world.call('saveLanguage', { body: { lang: 'ja' } })).body.error.code).toBe(
    4011403,
  );
  expect((await world.ok('getAuth')).consoleSettings.language).toBe('de');
});

test.each([
  [{ query: { severity: 'high' } }, 500],
  [{ query: { severity: ['high', 'low'] } }, 500],
  [{ query: { severity: 'medium' } }, 200],
  [{ headers: { 'X-Trace-Id': 'mine' } }, 500],
  [{ headers: { 'X-Trace-Id': 'other' } }, 200],
])('under the condition %j, a call for high and low alerts gets %i', async (when, status) => {
  const world = await platform.world({ rules: [{ operation: 'listAlerts', when, status: 500 }] });
  const request = { query: { severity: ['high', 'low'] }, headers: { 'x-trace-id': 'mine' } };
  expect(await statusOf(world, 'listAlerts', request)).toBe(status);
});

test('a patch changes one answer and not the world', async () => {
  const world = await platform.world();
  await world.addRule({
    operation: 'getAuth',
    times: 1,
    delayMs: 1,
    patch: { rights: { console: 0 }, role: null },
  });
  const patched = await world.ok('getAuth');
  expect(patched.rights).toMatchObject({ console: 0, company: 1 });
  expect(patched).not.toHaveProperty('role');
  expect((await world.ok('getAuth')).rights.console).toBe(1);
});

test('a patch that turns out to break the contract is a 500 and a violation', async () => {
  const world = await platform.world({
    rules: [{ operation: 'getAuth', patch: { region: null } }],
  });
  world.expectsProblems = true;
  expect(await statusOf(world, 'getAuth')).toBe(500);
  expect((await world.journal()).problems[0].violations).toMatchObject([
    { side: 'response', field: 'body.region', rule: 'required' },
  ]);
});

test('an answer off the contract is sent when the rule says so', async () => {
  const world = await platform.world();
  await world.addRule({
    operation: 'getMenu',
    status: 418,
    body: { tea: true },
    offContract: true,
  });
  await platform.http
    .get('/ui/uic/v3/menu')
    .set('x-session-token', world.token)
    .expect(418, { tea: true });
});

test.each([
  ['drop', 'network', 30_000],
  ['malformed', 'malformed', 30_000],
  ['hang', 'timeout', 50],
])('the fault %s reaches the client as %s', async (fault, failure, timeoutMs) => {
  const { token } = await platform.world({ rules: [{ operation: 'getMenu', fault }] });
  const client = createClient({ baseUrl: platform.url, token, timeoutMs });
  await expect(client.GET('/ui/uic/v3/menu')).rejects.toMatchObject({ failure });
});

test('rules can be listed and removed', async () => {
  const world = await platform.world();
  const { body: rule } = await world.addRule({ operation: 'getMenu', times: 3, status: 500 });
  await world.call('getMenu');
  expect((await world.control('get', '/rules')).body.items).toMatchObject([
    { used: 1, remaining: 2 },
  ]);
  await world.control('delete', `/rules/${rule.id}`).expect(204);
  await world.control('delete', `/rules/${rule.id}`).expect(404);
  expect(await statusOf(world, 'getMenu')).toBe(200);
});

test.each([
  [{ operation: 'getMenue' }, 'Did you mean "getMenu"?'],
  [{ operation: 'GET /ui/uic/v3/sesion' }, 'Did you mean "GET /ui/uic/v3/session"?'],
  [{ operation: 'getMenu', delay: 5 }, 'Did you mean "delayMs"?'],
  [{ operation: 'getMenu', status: 418 }, 'status 418 is not documented'],
  [{ operation: 'getMenu', body: {} }, 'body.data is missing'],
  [{ operation: 'getAuth', patch: { region: 'UEA' } }, 'patch.region must be one of'],
  [{ operation: 'getMenu', patch: { data: [{ id: 1 }] } }, 'patch.data[0].title is missing'],
  [{ operation: 'getMenu', status: 500, fault: 'drop' }, 'fault cannot go with status'],
  [{ operation: 'getMenu', code: 7 }, 'code needs a status'],
])('%j is refused', async (rule, reason) => {
  const { body } = await (await platform.world()).control('post', '/rules', rule).expect(400);
  expect(body.error.message).toContain(reason);
});
