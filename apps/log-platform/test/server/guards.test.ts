import { once } from 'node:events';
import { operations, responseSchema } from '@parapet/api-contract/operations';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { startServer } from '../../src/server/start';
import { AS_ADMINISTRATOR, runPlatform, TOKEN } from './support';

const AUTH = '/ui/uic/v3/auth';

let server, browser;
beforeAll(async () => {
  server = await runPlatform();
  browser = await server.signIn();
});
afterAll(() => server.close());

const statusOf = async (path, headers, method) =>
  (await server.send(path, { headers, method })).status;

test.each(['0.0.0.0', '::', '', '192.0.2.7', 'logs.example', '127.0.0.1.example'])(
  'it will not listen on "%s"',
  (host) => expect(startServer(server.platform(), { host })).rejects.toThrow(/no accounts yet/),
);

test.each([
  ['nothing', () => ({})],
  ['a wrong token', () => ({ 'x-session-token': `${TOKEN}x` })],
  ['only the cookies', () => ({ cookie: browser.cookie })],
  ["only a browser's token", () => ({ 'x-session-token': browser['x-session-token'] })],
])('every operation refuses a caller with %s', async (_, headers) => {
  for (const operation of operations) {
    const path = operation.path.replace(/\{\w+\}/g, 'x');
    const status = await statusOf(path, headers(), operation.method);
    expect(status, operation.id).toBe(operation.security === 'none' ? 403 : 401);
    expect(responseSchema(operation, status), operation.id).toBeDefined();
  }
});

test('the API token and a signed-in browser get in', async () => {
  expect(await statusOf(AUTH, AS_ADMINISTRATOR)).toBe(200);
  expect(await statusOf(AUTH, browser)).toBe(200);
  expect(await statusOf(AUTH, { ...browser, 'x-target-customer': 'other' })).toBe(403);
});

test('a blank PARAPET_TOKEN lets nobody in', async () => {
  const other = await runPlatform({ token: ' \n' });
  onTestFinished(() => other.close());
  for (const token of ['', ' ', 'undefined']) {
    expect((await other.send(AUTH, { headers: { 'x-session-token': token } })).status).toBe(401);
  }
});

test.each([
  { host: 'rebound.example' },
  { host: 'localhost.rebound.example:4400' },
  { host: 'rebound.example@127.0.0.1' },
  { host: '192.0.2.7' },
  { host: 'rebound.example', 'x-forwarded-host': '127.0.0.1' },
  { 'x-forwarded-host': 'rebound.example' },
  { forwarded: 'host=rebound.example' },
])('another name gets nothing, and uses up no link: %j', async (name) => {
  const link = server.newLink();
  for (const path of ['/', '/index.html', '/saml/ssoLogin', '/ui/nothing', AUTH, link]) {
    expect(await statusOf(path, { ...AS_ADMINISTRATOR, ...name }), path).toBe(403);
  }
  expect(await statusOf(link)).toBe(303);
});

test.each(['localhost:9000', '127.0.0.1', '[::1]:4400'])('%s is its own name', async (host) => {
  expect((await server.send('/', { headers: { host } })).text).toBe('the console');
});

test.each([
  { origin: 'https://other.example' },
  { origin: 'http://127.0.0.1:1' },
  { origin: 'null' },
  { 'sec-fetch-site': 'same-site', 'sec-fetch-dest': 'script' },
  { 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'iframe' },
])('another origin gets nothing, even with the cookies: %j', async (origin) => {
  const headers = { ...browser, ...origin };
  for (const path of ['/', AUTH, '/saml/ssoLogout'])
    expect(await statusOf(path, headers)).toBe(403);
  expect(await statusOf('/ui/uic/v3/setting/language', headers, 'POST')).toBe(403);
  expect(await statusOf(AUTH, headers, 'OPTIONS')).toBe(403);
  const [error] = await once(server.openSocket(headers), 'error');
  expect(error.message).toContain('403');
  expect(await statusOf(AUTH, browser)).toBe(200);
});

test('a link at another site opens a page, but cannot sign the user out', async () => {
  const click = { ...browser, 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'document' };
  const { 'x-session-token': token, ...headers } = click;
  expect(await statusOf('/workbench', headers)).toBe(200);
  for (const path of ['/saml/ssoLogout', '/saml/sso%4Cogout', '/users/logout']) {
    expect(await statusOf(path, headers), path).toBe(403);
  }
  expect(await statusOf('/ui/uic/v3/setting/language', click, 'POST')).toBe(403);
});
