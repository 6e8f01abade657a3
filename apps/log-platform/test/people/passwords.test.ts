import { afterEach, expect, test, vi } from 'vitest';
import { hashPassword, matchesPassword } from '../../src/identity/passwords';
import { browserWith } from '../server/support';
import { PASSWORD, runTeam } from './team';

afterEach(() => void vi.useRealTimers());

test('a hash is salted scrypt, and takes the password however its letters were composed', async () => {
  const hash = await hashPassword('grüne Laternen 7');
  expect(hash).toMatch(/^scrypt\$32768\$8\$3\$[^$]{24}\$[^$]{44}$/);
  expect(await matchesPassword('gru\u0308ne Laternen ７', hash)).toBe(true);
  expect(await matchesPassword('Grüne Laternen 7', hash)).toBe(false);
});

test.each([
  ['eleven char', 'at least 12'],
  [' '.repeat(20), 'at least 12'],
  ['x'.repeat(257), 'at most 256'],
  ['seven green\nlanterns', 'control character'],
])('an unusable password is refused (%#)', (password, why) =>
  expect(hashPassword(password)).rejects.toThrow(why),
);

test('a password signs in, under the name as typed, and leads to the wanted page', async () => {
  const server = await runTeam();
  const answer = await server.enter(' Ben ', PASSWORD, {}, { RelayState: '/workbench?a=1#b' });
  expect(answer).toMatchObject({ status: 303, headers: { location: '/workbench?a=1#b' } });
  const auth = await server.ok('getAuth', undefined, browserWith(answer));
  expect(auth).toMatchObject({ user_name: 'ben', role: 'Analyst' });
  expect((await server.audit())[0]).toMatchObject({
    actor: 'ben',
    action: 'Signed in',
    detail: 'With a password, from 127.0.0.1',
  });
});

test('a wrong name and a wrong password look alike, and neither is recorded as typed', async () => {
  const server = await runTeam();
  const unknown = await server.enter('<my secret words>', 'x');
  const wrong = await server.enter('ben', 'my secret words');
  expect([unknown.status, wrong.status, unknown.cookies, wrong.cookies]).toEqual([
    401,
    401,
    [],
    [],
  ]);
  expect(unknown.text.replace('&#60;my secret words&#62;', 'ben')).toBe(wrong.text);
  const entries = await server.audit();
  expect(entries).toMatchObject([
    { actor: 'ben', action: 'Failed to sign in', detail: 'Wrong password, from 127.0.0.1' },
    { actor: 'Unknown: no account', detail: 'Wrong name, from 127.0.0.1' },
  ]);
  expect(JSON.stringify(entries)).not.toContain('secret');
});

test.each([
  ['de-AT,de;q=0.9', 'Anmelden'],
  ['ja', 'サインイン'],
  ['fr', 'Sign in'],
])('the form for %s is titled %s', async (language, title) => {
  const server = await runTeam();
  const { text } = await server.send('/saml/ssoLogin', {
    headers: { 'accept-language': language },
  });
  expect(text).toContain(`<h1>${title}</h1>`);
});
