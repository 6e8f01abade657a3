import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { LINK_MINUTES } from '../../src/server/sign-in/links';
import { AS_ADMINISTRATOR, moveClock, runPlatform } from './support';

let server;
beforeAll(async () => {
  server = await runPlatform();
});
afterAll(() => server.close());
afterEach(() => void vi.useRealTimers());

test('a link signs one browser in, once', async () => {
  const link = server.newLink();
  const answers = await Promise.all([server.send(link), server.send(link)]);
  const [first, second] = answers.toSorted((a, b) => a.status - b.status);
  expect(first).toMatchObject({ status: 303, headers: { location: '/' } });
  expect(first.headers['set-cookie'][0]).toMatch(/^parapet_session_\d+=.*HttpOnly; SameSite=Lax/);
  expect(second).toMatchObject({ status: 401, cookies: [] });
  expect(second.text).toContain('This link is used or has expired');

  const again = await server.send(link, { headers: { cookie: first.cookies.join('; ') } });
  expect(again).toMatchObject({ status: 303, cookies: [] });
});

test('a link and a session both expire', async () => {
  const [early, late, browser] = [server.newLink(), server.newLink(), await server.signIn()];
  moveClock(LINK_MINUTES - 1);
  expect((await server.send(early)).status).toBe(303);
  moveClock(1);
  expect((await server.send(late)).status).toBe(401);
  expect(await server.isSignedIn(browser)).toBe(true);
  moveClock(30 * 24 * 60);
  expect(await server.isSignedIn(browser)).toBe(false);
});

test('looking at a link does not use it up, and a click at another site works', async () => {
  const link = server.newLink();
  for (const look of [
    { method: 'HEAD' },
    { headers: { 'sec-purpose': 'prefetch;prerender', 'sec-fetch-dest': 'document' } },
    { headers: { purpose: 'prefetch' } },
    { headers: { 'sec-fetch-dest': 'image' } },
  ]) {
    expect((await server.send(link, look)).cookies).toEqual([]);
  }
  const headers = { 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'document' };
  expect((await server.send(link, { headers })).cookies).toHaveLength(2);
});

test.each([
  ['/workbench?open=host:pc7#notes', '/workbench?open=host:pc7#notes'],
  [`/workbench?keyword=${'x'.repeat(5000)}`, '/workbench'],
  ['//other.example/', '/'],
  ['/\\other.example/', '/'],
])('the link leads to the wanted page, if it is ours (%#)', async (RelayState, location) => {
  const asked = await server.send(`/saml/ssoLogin?${new URLSearchParams({ RelayState })}`);
  expect(asked.text).toContain('parapet link');
  const opened = await server.send(server.newLink(), { headers: { cookie: asked.cookies[0] } });
  expect(opened.headers.location).toBe(location);
});

test.each([
  ['de-AT,de;q=0.9', 'de', 'Mit einem Link anmelden'],
  ['ja', 'ja', 'リンクでサインイン'],
  ['fr', 'en', 'Sign in with a link'],
])('the sign-in page for %s is in %s', async (accepted, language, title) => {
  const { text } = await server.send('/saml/ssoLogin', {
    headers: { 'accept-language': accepted },
  });
  expect(text).toContain(`<html lang="${language}">`);
  expect(text).toContain(`<h1>${title}</h1>`);
});

test('a restart keeps sessions, as hashes, and does not bring back an ended one', async () => {
  const [staying, leaving] = [await server.signIn(), await server.signIn()];
  await server.send('/saml/ssoLogout', { headers: leaving });
  await server.restart();
  expect([await server.isSignedIn(staying), await server.isSignedIn(leaving)]).toEqual([
    true,
    false,
  ]);

  const stored = JSON.stringify(await server.platform().workspace.db.all('FROM sessions'));
  for (const secret of staying.cookie.match(/\w{64}/g)) expect(stored).not.toContain(secret);
  const audit = await server.send('/ui/ext/v1/audit-log', { headers: AS_ADMINISTRATOR });
  const actions = new Set(audit.json().items.map(({ action }) => action));
  expect(actions).toEqual(new Set(['Signed in', 'Signed out']));
});

test("every console hears an event, and sign-out closes only that browser's sockets", async () => {
  const leaving = await server.signIn();
  const tabs = [await server.joinChannel(leaving), await server.joinChannel(await server.signIn())];
  for (const tab of tabs) expect((await tab.next()).type).toBe('ready');
  const event = { app: 'sources', type: 'import' };
  server.platform().events.emit('event', event);
  for (const tab of tabs) expect(await tab.next()).toMatchObject({ type: 'relay', event });

  await server.send('/saml/ssoLogout', { headers: leaving });
  expect(await tabs[0].closed).toBe(4401);
  server.platform().events.emit('event', event);
  expect((await tabs[1].next()).type).toBe('relay');
});

test('a channel token works once, and for nothing else', async () => {
  const { token, next } = await server.joinChannel(AS_ADMINISTRATOR);
  expect((await next()).type).toBe('ready');
  expect(await (await server.joinChannel({}, token)).closed).toBe(4401);
  expect(await server.isSignedIn({ 'x-session-token': token })).toBe(false);
});
