import { afterEach, expect, test, vi } from 'vitest';
import { checkIngestToken } from '../../src/identity/access';
import { moveClock, TOKEN } from '../server/support';
import { runAlone, runTeam } from './team';

afterEach(() => void vi.useRealTimers());

test('a token is stored as a hash, outlives a restart, and ends when it is revoked', async () => {
  const server = await runTeam();
  const secret = await server.command('addToken', { name: 'Ticket sync', role: 'analyst' });
  const headers = { 'x-session-token': secret };
  await server.ok('saveHunt', { body: { name: 'All', q: '*' } }, headers);
  await server.restart();
  const tab = await server.joinChannel(headers);
  await tab.next();

  const stored = await server.platform().workspace.db.all('FROM tokens');
  expect(stored).toMatchObject([{ last_used: expect.any(Number) }]);
  const [keys, entries] = [await server.ok('listApiKeys'), await server.audit()];
  expect(JSON.stringify([stored, keys, entries])).not.toContain(secret.slice(-32));
  expect(entries[0].actor).toBe('API key: Ticket sync');

  await server.command('revokeToken', { name: 'ticket sync' });
  expect(await tab.closed).toBe(4401);
  await server.restart();
  expect(await server.isSignedIn(headers)).toBe(false);
  expect((await server.ok('listApiKeys')).items).toMatchObject([{ enabled: false, revoked: true }]);
  await server.command('addToken', { name: 'Ticket sync', role: 'analyst' });
});

test('a token expires', async () => {
  const server = await runAlone();
  const secret = await server.command('addToken', { name: 'Audit', role: 'read-only', days: 1 });
  moveClock(24 * 60 - 1);
  expect(await server.isSignedIn({ 'x-session-token': secret })).toBe(true);
  moveClock(1);
  expect(await server.isSignedIn({ 'x-session-token': secret })).toBe(false);
  expect(await server.command('listTokens')).toMatchObject([{ status: 'expired' }]);
});

test("events are taken from a token for that or one that may import, and never a browser's", async () => {
  const server = await runTeam();
  const make = (role) => server.command('addToken', { name: role, role });
  const check = (authorization) => () =>
    checkIngestToken(server.platform().people, { headers: { authorization } });
  expect(check(`bearer  ${await make('ingest')}`)()).toBe('ingest');
  expect(check(`Bearer ${await make('analyst')}`)()).toBe('analyst');
  expect(check(`Bearer ${TOKEN}`)()).toBe('PARAPET_TOKEN');
  expect(check(`Bearer ${await make('read-only')}`)).toThrow('read-only');
  expect(check(`Bearer ${(await server.signIn('ada'))['x-session-token']}`)).toThrow('unknown');
  expect(check(TOKEN)).toThrow('Authorization: Bearer');
});
