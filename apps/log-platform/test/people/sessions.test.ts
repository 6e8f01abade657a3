import { afterEach, expect, test, vi } from 'vitest';
import { moveClock } from '../server/support';
import { runAlone, runTeam } from './team';

afterEach(() => void vi.useRealTimers());

const MINUTE = 60_000;
const ACTIVE = { body: { isActive: true } };
const limits = { idleMs: 10 * MINUTE, sessionMs: 25 * MINUTE };

const timeLeft = async (server, headers) =>
  (await server.ok('getSession', undefined, headers)).timeoutLeft;

test('activity restarts the idle limit, reading does not, and nothing extends the other', async () => {
  const server = await runTeam({ limits });
  moveClock(0);
  const [working, reading] = [await server.signIn('ben'), await server.signIn('ben')];
  moveClock(9);
  await server.ok('reportActivity', ACTIVE, working);
  await server.ok('reportActivity', { body: { isActive: false } }, reading);
  expect([await timeLeft(server, working), await timeLeft(server, reading)]).toEqual([
    { idleTimeoutLeft: 10 * MINUTE, sessionTimeoutLeft: 16 * MINUTE },
    { idleTimeoutLeft: MINUTE, sessionTimeoutLeft: 16 * MINUTE },
  ]);
  moveClock(9);
  expect((await server.call('reportActivity', reading, ACTIVE)).status).toBe(401);
  await server.ok('reportActivity', ACTIVE, working);
  moveClock(7);
  expect(await server.isSignedIn(working)).toBe(false);
});

test('a restart keeps activity, and longer limits bring no session back', async () => {
  const server = await runTeam({ limits });
  const [working, idle] = [await server.signIn('ben'), await server.signIn('ben')];
  moveClock(9);
  await server.ok('reportActivity', ACTIVE, working);
  moveClock(2);
  await server.restart({ limits: { idleMs: 0, sessionMs: 0 } });
  expect([await server.isSignedIn(working), await server.isSignedIn(idle)]).toEqual([true, false]);
  expect(await timeLeft(server, working)).toBeUndefined();
});

test('a session from before there were limits is held to them, for good', async () => {
  const server = await runAlone();
  const browser = await server.signIn();
  await server.restart({ limits });
  moveClock(10);
  await server.restart();
  expect(await server.isSignedIn(browser)).toBe(false);
});

test('a team has limits unless told, and a single analyst has none', async () => {
  const [team, alone] = [await runTeam(), await runAlone()];
  moveClock(0);
  expect(await timeLeft(team, await team.signIn('cy'))).toEqual({
    idleTimeoutLeft: 60 * MINUTE,
    sessionTimeoutLeft: 720 * MINUTE,
  });
  expect(await timeLeft(alone, await alone.signIn())).toBeUndefined();
});

async function listening(server, name) {
  const headers = await server.signIn(name);
  const tab = await server.joinChannel(headers);
  expect((await tab.next()).type).toBe('ready');
  return { ...tab, headers };
}

const EVENT = { app: 'sources', type: 'import' };
const path = { id: 'ben' };

test.each([
  ['signOutAccount', { path }, { type: 'remote-logout' }],
  [
    'setAccountPassword',
    { path, body: { password: 'eight blue lanterns' } },
    { type: 'remote-logout' },
  ],
  ['setAccountRole', { path, body: { roleId: 'read-only' } }, { flag: 2 }],
  ['removeAccount', { path }, { flag: 3 }],
])(
  "%s tells that person's tabs and ends their sessions, and no other's",
  async (id, request, told) => {
    const server = await runTeam();
    const [ben, cy] = [await listening(server, 'ben'), await listening(server, 'cy')];
    await server.ok(id, request);
    const own = told.type && { token: ben.headers['x-session-token'] };
    expect(await ben.next()).toMatchObject({ type: 'access-rights-updated', ...told, ...own });
    expect(await ben.closed).toBe(4401);
    server.platform().events.emit('event', EVENT);
    expect((await cy.next()).type).toBe('relay');

    await server.restart();
    expect(await server.isSignedIn(ben.headers)).toBe(false);
    expect(await server.isSignedIn(cy.headers)).toBe(true);
  },
);

test('the socket of a session that ran out hears nothing more', async () => {
  const server = await runTeam({ limits });
  const ben = await listening(server, 'ben');
  moveClock(10);
  server.platform().events.emit('event', EVENT);
  expect(await Promise.race([ben.next(), ben.closed])).toBe(4401);
});

test("a link is for one account, takes another's place, and ends with its password", async () => {
  const server = await runTeam();
  expect(server.newLink()).toBe(`${server.url}/`);
  expect(() => server.newLink('nobody')).toThrow('There is no account "nobody"');
  const ada = await server.signIn('ada');
  const [used, kept] = [server.newLink('ben'), server.newLink('ben')];
  expect((await server.send(used, { headers: { cookie: ada.cookie } })).cookies).toHaveLength(2);
  expect(await server.isSignedIn(ada)).toBe(false);
  await server.command('setPassword', { name: 'ben', password: 'eight blue lanterns' });
  expect((await server.send(kept)).status).toBe(401);
});
