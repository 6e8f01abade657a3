import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { control } from '../../test/control';
import { behavesAsFront, behind, openLiveChannel, ownPlatform } from '../../test/front';
import { parapet, startParapet, temporaryFolder } from '../../test/parapet';

const serve =
  (...flags) =>
  (upstream) =>
    startParapet('serve', '--upstream', upstream, ...flags);

const logOf = (front) => front.lines.map((line) => JSON.parse(line));

behavesAsFront(serve('--validate'));

test('with the platform down, people get a page and the console an error', async () => {
  const { mock, front, client } = await behind(serve());
  await mock.stop();
  const page = await fetch(`${front.url}/saml/ssoLogin`, { headers: { accept: 'text/html' } });
  expect(page.status).toBe(502);
  expect(await page.text()).toContain('<h1>The platform cannot be reached</h1>');
  await expect(client.GET('/ui/uic/v3/menu')).rejects.toMatchObject({ status: 502, code: 502 });
  expect((await fetch(`${front.url}/healthz`)).status).toBe(200);
  await front.stop();
  expect(logOf(front).find(({ err }) => err).err.message).toContain('ECONNREFUSED');
});

test('--validate names each broken field, and the log holds no token or query', async () => {
  const rules = [
    { operation: 'GET /ui/uic/v3/session', patch: { isFoundation: 'yes' }, offContract: true },
    { operation: 'GET /ui/uic/v3/notification', fault: 'malformed' },
  ];
  const { front, client, token } = await behind(serve('--validate'), { rules });
  await client.GET('/ui/uic/v3/menu');
  expect((await client.GET('/ui/uic/v3/session')).data.isFoundation).toBe('yes');
  await client.GET('/ui/uic/v3/notification').catch(String);
  await client.POST('/ui/uic/v3/setting/language', { body: { lang: 7 } }).catch(String);
  await client.GET('/ui/uic/v3/nothing').catch(String);
  await fetch(`${front.url}/saml/ssoLogin?ticket=one-time-ticket`);
  await front.stop();

  const warnings = logOf(front).filter(({ level }) => level === 'warn');
  expect(warnings.map(({ path, violations, msg }) => [path, violations?.[0] ?? msg])).toEqual([
    ['/ui/uic/v3/session', 'response: body.isFoundation must be boolean (type).'],
    ['/ui/uic/v3/notification', 'response: body is not valid JSON.'],
    ['/ui/uic/v3/setting/language', 'request: body.lang must be string (type).'],
    ['/ui/uic/v3/nothing', 'contract violation: no such operation'],
  ]);
  expect(front.lines.join()).not.toMatch(new RegExp(`${token}|one-time-ticket`));
});

test('--record writes a HAR without credentials, and never over an earlier one', async () => {
  const file = join(temporaryFolder(), 'bug.har');
  const { front, client, token } = await behind(serve('--record', file));
  const { data } = await client.GET('/ui/uic/v3/notifications/counts');
  await client.POST('/ui/uic/v3/setting/language', { body: { lang: 'ja' } });
  await fetch(`${front.url}/saml/ssoLogin`);
  await front.stop();

  const text = readFileSync(file, 'utf8');
  const [counts, language, ...rest] = JSON.parse(text).log.entries;
  expect(JSON.parse(counts.response.content.text)).toEqual({ ...data, token: 'REDACTED' });
  expect(language.request.postData.text).toBe('{"lang":"ja"}');
  expect(rest).toEqual([]);
  expect(text).not.toContain(token);

  const again = parapet('serve', '--upstream', front.url, '--record', file, '--port', '0');
  expect([again.status, again.stderr]).toEqual([1, expect.stringContaining('already exists')]);
  expect(readFileSync(file, 'utf8')).toBe(text);
});

test('an uploaded file is no violation, and stays out of the recording', async () => {
  const file = join(temporaryFolder(), 'bug.har');
  const platform = await ownPlatform((call, answer) =>
    call.resume().on('end', () => answer.writeHead(204).end()),
  );
  const front = await serve('--validate', '--record', file)(platform);
  const headers = { 'content-type': 'application/octet-stream' };
  await fetch(`${front.url}/ui/ext/v1/sources?name=a.xml`, {
    method: 'POST',
    headers,
    body: '<Event/>',
  });
  await front.stop();
  expect(logOf(front).filter(({ level }) => level === 'warn')).toEqual([]);
  const [{ request }] = JSON.parse(readFileSync(file, 'utf8')).log.entries;
  expect([request.method, request.postData]).toEqual(['POST', undefined]);
});

test('on SIGTERM it finishes calls in flight, closes sockets and exits with 0', async () => {
  const rules = [{ operation: 'GET /ui/uic/v3/menu', delayMs: 1500 }];
  const setup = await behind(serve(), { rules });
  const { socket } = await openLiveChannel(setup);
  const socketClosed = once(socket, 'close');
  const menu = setup.client.GET('/ui/uic/v3/menu');
  const rulesUsed = async () => JSON.stringify(await control(setup.mock, `${setup.world}/rules`));
  await expect.poll(rulesUsed, { timeout: 15_000 }).toContain('"used":1');

  expect(await setup.front.stop()).toBe(0);
  expect((await menu).response.status).toBe(200);
  await socketClosed;
});

test("a redirect to the platform's own address stays behind the proxy", async () => {
  const upstream = await ownPlatform(({ headers }, response) => {
    const location = `${upstream}/login/form?for=${headers['x-forwarded-host']}`;
    response.writeHead(302, { location }).end();
  });
  const front = await serve('--platform-path', '/login/')(`${upstream}/`);
  const { headers } = await fetch(`${front.url}/login`, { redirect: 'manual' });
  expect(headers.get('location')).toBe(`/login/form?for=${new URL(front.url).host}`);
});

test("what the proxy itself refuses has the contract's shape", async () => {
  const platform = await ownPlatform((_, answer) => {
    answer.writeHead(200, { 'content-encoding': 'gzip' }).flushHeaders();
    answer.socket.end();
  });
  const front = await serve()(platform);
  for (const [id, code, message] of [
    ['..%2Fa', 400, '".." next to a slash'],
    ['a%2F..b', 400, '".." next to a slash'],
    ['5%', 400, 'not a valid url'],
    ['breaks-off', 502, 'cannot be reached'],
  ]) {
    const answer = await fetch(`${front.url}/public/ves/v1/bigtable-endpoints/${id}`);
    expect([answer.status, await answer.json()]).toEqual([
      code,
      { error: { code, message: expect.stringContaining(message) } },
    ]);
  }
});
