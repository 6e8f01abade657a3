import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import supertest from 'supertest';
import { afterAll, describe, expect, test } from 'vitest';
import { usePlatform } from './support/platform';

const consoleDir = mkdtempSync(join(tmpdir(), 'parapet-console-'));
mkdirSync(join(consoleDir, 'assets'));
for (const file of ['index.html', 'logout.html', 'assets/a-1.js'])
  writeFileSync(join(consoleDir, file), file);
writeFileSync(join(consoleDir, 'assets/a-1.js.gz'), gzipSync('compressed'));
afterAll(() => rmSync(consoleDir, { recursive: true }));

const platform = usePlatform({ consoleDir, allowOrigins: ['https://tools.example'] });
const cookieOf = (response, kind) =>
  response.headers['set-cookie'].find((line) =>
    line.startsWith(`parapet_${kind}_${new URL(platform.url).port}=`),
  );
const tokenOf = (response) => cookieOf(response, 'token').split(/[=;]/)[1];
const auth = (browser, token) => browser.get('/ui/uic/v3/auth').set('x-session-token', token);
const signIn = (browser, form = {}) =>
  browser.post('/saml/ssoLogin').type('form').send(form).expect(303);

describe('signing in', () => {
  test('a browser needs both its cookie and its token, until it signs out', async () => {
    const browser = supertest.agent(platform.url);
    const response = await signIn(browser);
    expect(cookieOf(response, 'session')).toContain('HttpOnly');
    expect(cookieOf(response, 'token')).not.toContain('HttpOnly');
    await auth(browser, tokenOf(response)).expect(200);
    await auth(platform.http, tokenOf(response)).expect(401);
    await browser.get('/ui/uic/v3/auth').expect(401);

    await browser
      .get('/saml/ssoLogout?t=legalModal')
      .expect('location', '/logout.html?t=legalModal');
    await auth(platform.http, tokenOf(response))
      .set('cookie', cookieOf(response, 'session'))
      .expect(401);
  });

  test('a browser stays in its world across a sign-out, and a persona moves it', async () => {
    const browser = supertest.agent(platform.url);
    const { id } = await platform.world({ account: { displayName: '<b>Kim</b>' } });
    await browser
      .get(`/__mock/worlds/${id}/sign-in?next=/dashboard`)
      .expect('location', '/dashboard');
    await browser.get('/saml/ssoLogout');
    expect((await browser.get('/saml/ssoLogin')).text).toContain('&#60;b&#62;Kim');

    const nameAfter = async (form) =>
      (await auth(browser, tokenOf(await signIn(browser, form)))).body.accountProfile.displayName;
    expect(await nameAfter({ persona: '' })).toBe('<b>Kim</b>');
    expect(await nameAfter({ persona: 'provider' })).toBe('Samir Haddad');
    expect(await nameAfter({ persona: '' })).toBe('Ana Rivera');
  });

  test.each([
    ['/app/global-search?keyword=a%2Fb%3Fx%3D1%26y%3D5%25%23z#top', undefined],
    ['/a?name=münchen', '/a?name=m%C3%BCnchen'],
    ...[
      'https://other.example/',
      '//other.example',
      '/\\other.example',
      '/\t/other.example',
      '/.//other.example',
    ].map((address) => [address, '/']),
  ])('RelayState %j leads to a page of this origin', async (RelayState, page = RelayState) => {
    await signIn(platform.http, { RelayState }).expect('location', page);
  });
});

describe('other sites', () => {
  test.each([
    { origin: 'https://other.example' },
    { origin: 'http://localhost:1' },
    { origin: 'null' },
    { 'sec-fetch-site': 'cross-site' },
    { 'sec-fetch-site': 'same-site' },
    { host: 'rebound.example', 'sec-fetch-site': 'same-origin' },
  ])('%j cannot drive the mock', async (headers) => {
    await platform.http.post('/__mock/worlds').set(headers).expect(403);
    await platform.http.get('/__mock/worlds/default/sign-in').set(headers).expect(403);
  });

  test('our own pages and an allowed origin can', async () => {
    for (const origin of [platform.url, 'https://tools.example']) {
      await platform.http.post('/__mock/worlds').set({ origin }).expect(201);
    }
  });

  test('a console on another localhost port may send the contract headers, and no other site', async () => {
    const names = 'x-trace-id, x-session-token, x-target-customer, idempotency-key';
    const preflight = (origin) =>
      platform.http.options('/ui/uic/v3/menu').set({
        origin,
        'access-control-request-method': 'GET',
        'access-control-request-headers': names,
      });
    expect((await preflight('http://localhost:5173')).headers).toMatchObject({
      'access-control-allow-origin': 'http://localhost:5173',
      'access-control-allow-credentials': 'true',
      'access-control-allow-headers': expect.stringContaining(names),
    });
    expect((await preflight('https://localhost.example')).headers).not.toHaveProperty(
      'access-control-allow-origin',
    );
  });
});

describe("the console's files", () => {
  test.each(['/', '/workbench/WB-1?open=host:a', '/app/search/report.pdf'])(
    '%s is the app',
    async (path) => {
      const { headers } = await platform.http.get(path).expect(200, 'index.html');
      expect(headers['content-security-policy']).toContain("script-src 'self';");
      expect(headers['content-security-policy']).toContain(
        "frame-src 'self' https://tools.example;",
      );
      expect(headers['cache-control']).not.toContain('immutable');
    },
  );

  test('other pages are real files, and assets are compressed and immutable', async () => {
    await platform.http.get('/logout.html').expect(200, 'logout.html');
    await platform.http
      .get('/assets/a-1.js')
      .expect(200, 'compressed')
      .expect('cache-control', /immutable/);
  });

  test.each(['/assets/gone.js', '/favicon.ico', '/ui/nothing', '/__mock/nothing'])(
    '%s is 404',
    async (path) => {
      await platform.http.get(path).expect(404);
    },
  );
});
