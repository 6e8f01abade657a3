import { afterEach, expect, test, vi } from 'vitest';
import { moveClock } from '../server/support';
import { PASSWORD, reasonOf, runTeam } from './team';

afterEach(() => void vi.useRealTimers());

const statuses = async (count, attempt) =>
  (await Promise.all(Array.from({ length: count }, (_, index) => attempt(index))))
    .map(({ status }) => status)
    .sort();

test('five wrong passwords pause a name, even when sent at once, until the time is up', async () => {
  const server = await runTeam();
  expect(await statuses(7, () => server.enter('ben', 'wrong'))).toEqual([
    401, 401, 401, 401, 401, 429, 429,
  ]);
  const paused = await server.enter('BEN');
  expect(paused).toMatchObject({ status: 429, cookies: [] });
  expect(paused.text).toContain('Try again in 15 minutes');
  expect((await server.enter('ada')).status).toBe(303);

  const failures = (await server.audit()).filter(({ action }) => action === 'Failed to sign in');
  expect(failures).toHaveLength(5);
  expect(failures.filter(({ detail }) => detail.includes('refused for now'))).toHaveLength(1);
  moveClock(15);
  expect((await server.enter('ben')).status).toBe(303);
});

test('right passwords use up nothing, and a new password lifts a pause', async () => {
  const server = await runTeam();
  for (let count = 0; count < 6; count++) expect((await server.enter('ben')).status).toBe(303);
  await statuses(5, () => server.enter('ben', 'wrong'));
  await server.command('setPassword', { name: 'ben', password: 'eight blue lanterns' });
  expect((await server.enter('ben', PASSWORD)).status).toBe(401);
  expect((await server.enter('ben', 'eight blue lanterns')).status).toBe(303);
});

test('behind a proxy each address has its own count', async () => {
  const server = await runTeam({ proxies: ['127.0.0.1'], publicUrl: 'https://parapet.example' });
  const from = (address) => ({ host: 'parapet.example', 'x-forwarded-for': address });
  for (let count = 0; count < 30; count++) {
    await server.send('/saml/link?code=used', { headers: from('192.0.2.7') });
  }
  // Only the entry that the proxy itself added counts.
  expect((await server.enter('ben', PASSWORD, from('192.0.2.8, 192.0.2.7'))).status).toBe(429);
  expect((await server.enter('ben', PASSWORD, from('192.0.2.8'))).status).toBe(303);
  expect((await server.audit())[0].detail).toBe('With a password, from 192.0.2.8');
});

test("changing one's password needs the current one, under the same limit", async () => {
  const server = await runTeam();
  const [here, elsewhere] = [await server.signIn('cy'), await server.signIn('cy')];
  const change = (currentPassword) =>
    server.call('changeOwnPassword', here, {
      body: { currentPassword, password: 'eight blue lanterns' },
    });
  expect((await change(PASSWORD)).status).toBe(204);
  expect([await server.isSignedIn(here), await server.isSignedIn(elsewhere)]).toEqual([
    true,
    false,
  ]);
  for (let count = 0; count < 5; count++) expect(reasonOf(await change('x'))).toBe('wrongPassword');
  expect(reasonOf(await change('eight blue lanterns'))).toBe('tooManyAttempts');
});
