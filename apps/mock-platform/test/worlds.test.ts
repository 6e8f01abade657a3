import { expect, test } from 'vitest';
import { supportCase } from './samples/shell';
import { START, usePlatform } from './support/platform';

const platform = usePlatform();

async function answers(world) {
  const texts = [];
  for (const id of ['getAuth', 'getMenu', 'getSession', 'listNotifications', 'search']) {
    texts.push((await world.call(id, { path: { lang: 'en' } })).text);
  }
  return texts;
}

test('the same seed and time give the same bytes, whatever another world did; so does a reset', async () => {
  const [one, other] = [await platform.world(), await platform.world()];
  const first = await answers(one);
  await one.ok('saveLanguage', { body: { lang: 'ja' } });
  await one.ok('submitSupportCase', { body: supportCase });
  await one.addRule({ operation: 'getMenu', status: 500 });
  await one.advance(3_600_000);
  expect(await answers(other)).toEqual(first);

  await one.control('post', '/reset').expect(204);
  expect(await answers(one)).toEqual(first);
});

test('a reset revives a session and runs the timeline again', async () => {
  const world = await platform.world('error-401');
  for (let round = 0; round < 2; round++) {
    await world.ok('getMenu');
    await world.advance(10_000);
    expect((await world.call('getMenu')).status).toBe(401);
    await world.control('post', '/reset');
  }
});

test('a deleted world is gone, with its token', async () => {
  const world = await platform.world();
  await world.control('delete', '').expect(204);
  await world.control('get', '/journal').expect(404);
  expect((await world.call('getMenu')).status).toBe(401);
});

test('a world takes its time as ISO 8601 text too, or follows the machine', async () => {
  const info = async (now) =>
    (await (await platform.world('default', { now })).control('get', '')).body;
  expect(await info('2026-01-15T13:00:00+01:00')).toMatchObject({ now: START, frozen: true });
  expect(await info(undefined)).toMatchObject({ frozen: false });
});

test.each([
  [{ scenario: 'emty' }, 'Did you mean "empty"?'],
  [{ scenario: '../scenarios/empty.yaml' }, 'There is no scenario'],
  [{ scenario: { account: { veiw: 'ents' } } }, 'account.veiw is not a known field'],
  [{ seed: -1 }, 'seed must be >= 0'],
  [{ now: START / 1000 }, 'in milliseconds'],
  ['{"seed":', 'not JSON'],
])('a world of %j is refused', async (body, reason) => {
  const response = await platform.http.post('/__mock/worlds').send(body).expect(400);
  expect(response.body.error.message).toContain(reason);
});

test.each([
  [{ ...supportCase, memo: 'x'.repeat(501) }, 'body.memo', 'maxLength'],
  [{ ...supportCase, name: 7 }, 'body.name', 'type'],
  [{ ...supportCase, severity: undefined }, 'body.severity', 'required'],
  [{ ...supportCase, meno: '' }, 'body.meno', 'additionalProperties'],
  [undefined, 'body', 'required'],
  ['{"name":', 'body', 'syntax'],
])('wrong request %# gets a 400 that names the field and the rule', async (body, field, rule) => {
  const world = await platform.world();
  world.expectsProblems = true;
  const response = await world.call('submitSupportCase', {
    body,
    headers: { 'content-type': 'application/json' },
  });
  expect(response.status).toBe(400);
  expect(response.body.error.message).toMatch(new RegExp(`^${field} .*${rule}`));
  expect((await world.journal()).problems[0].violations).toMatchObject([
    { side: 'request', field, rule },
  ]);
});

test.each([
  ['get', '/ui/uic/v3/menus'],
  ['post', '/ui/uic/v3/menu'],
])('%s %s gets the nearest operation, and is marked in the journal', async (method, path) => {
  const world = await platform.world();
  world.expectsProblems = true;
  const { body } = await platform.http[method](path)
    .set('x-session-token', world.token)
    .expect(404);
  expect(body.error.message).toContain('"GET /ui/uic/v3/menu"');
  expect((await world.journal()).problems).toMatchObject([{ url: path, unmatched: true }]);
});

test.each([
  [
    'a path of no operation',
    '/ui/uic/v3/menus',
    '{"a',
    404,
    { unmatched: true, requestBody: '{"a' },
  ],
  ['a "%" that is not encoded', '/ui/uic/v3/5%', '{}', 400, { unmatched: true }],
])('%s gets the usual error body, and is in the journal', async (_, url, sent, status, entry) => {
  const world = await platform.world();
  world.expectsProblems = true;
  const { body } = await platform.http
    .post(url)
    .set({ 'x-session-token': world.token, 'content-type': 'application/json' })
    .send(sent);
  expect(body).toEqual({ error: { code: status, message: expect.any(String) } });
  expect((await world.journal()).items).toMatchObject([{ url, status, ...entry }]);
});

test('a body over 4 MB is refused by its stated length, and is in the journal', async () => {
  const world = await platform.world();
  await platform.http
    .post('/ui/uic/v3/setting/language')
    .set({ 'x-session-token': world.token, 'content-length': 4 * 2 ** 20 + 1 })
    .send('{')
    .expect(413);
  expect((await world.journal()).items).toMatchObject([
    { operationId: 'saveLanguage', status: 413 },
  ]);
});

test('a path that cannot be decoded is refused without a token too', async () => {
  for (const path of ['/ui/5%', '/workbench/5%'])
    await platform.http.get(path).expect(400, /not a valid/);
});

test('the control API reads a body that starts with a byte order mark', async () => {
  const world = await platform.world();
  await world
    .control('post', '/clock', '\uFEFF{"advanceMs": 5}\r\n')
    .expect(200, { now: START + 5 });
});

test('the journal has bodies and trace ids but no session token, also as HAR', async () => {
  const world = await platform.world();
  await world.ok('saveLanguage', { body: { lang: 'de' }, headers: { 'x-trace-id': 't-1' } });
  await world.ok('getLandingPage');
  const journal = await world.journal();
  expect(journal.items).toMatchObject([
    {
      seq: 1,
      operationId: 'saveLanguage',
      status: 204,
      traceId: 't-1',
      requestBody: '{"lang":"de"}',
    },
    { seq: 2, responseBody: '{"id":5}' },
  ]);
  expect(JSON.stringify(journal)).not.toContain(world.token);
  expect((await world.control('get', '/journal?after=1')).body.items).toHaveLength(1);

  const { log } = (await world.control('get', '/journal?format=har')).body;
  expect(log.entries[1]).toMatchObject({
    request: { method: 'GET', url: `${platform.url}/ui/uic/v3/setting/landingPage` },
    response: { status: 200, content: { text: '{"id":5}' } },
  });
});
