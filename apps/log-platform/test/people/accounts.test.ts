import { expect, test } from 'vitest';
import { AS_ADMINISTRATOR } from '../server/support';
import { PASSWORD, reasonOf, runAlone, runTeam } from './team';

test('the first account must be an administrator', async () => {
  const server = await runAlone();
  const body = { name: 'ben', roleId: 'analyst', password: PASSWORD };
  expect(reasonOf(await server.call('addAccount', AS_ADMINISTRATOR, { body }))).toBe(
    'firstAdministrator',
  );
  expect(await server.isSignedIn(await server.signIn())).toBe(true);
});

test.each([
  [' ＢＥＮ ', 'taken'],
  ['API key: ben', 'notName'],
  ['be\u200bn', 'notName'],
])('the name "%s" is refused as %s', async (name, reason) => {
  const server = await runTeam();
  const body = { name, roleId: 'analyst', password: PASSWORD };
  expect(reasonOf(await server.call('addAccount', AS_ADMINISTRATOR, { body }))).toBe(reason);
});

test('the last administrator stays, even when two remove each other at once', async () => {
  const server = await runTeam();
  const as = (id, request) => server.call(id, AS_ADMINISTRATOR, request);
  const demote = (id) => as('setAccountRole', { path: { id }, body: { roleId: 'analyst' } });
  const remove = (id) => as('removeAccount', { path: { id } });
  expect([await demote('ada'), await remove('ada')].map(reasonOf)).toEqual([
    'lastAdministrator',
    'lastAdministrator',
  ]);

  await server.command('setRole', { name: 'ben', role: 'administrator' });
  const answers = await Promise.all([remove('ada'), demote('ben')]);
  expect(answers.map(({ status }) => status).sort()).toEqual([204, 400]);
  expect((await server.ok('listRoles')).items[0]).toMatchObject({ accountCount: 1 });
});

test("a change of role is audited, and is refused after a colleague's", async () => {
  const server = await runTeam();
  const ada = await server.signIn('ada');
  const [{ id, roleVersion: version }] = (
    await server.ok('listAccounts', { query: { keyword: 'cy' } })
  ).items;
  const give = (roleId) =>
    server.call('setAccountRole', ada, { path: { id }, body: { roleId, version } });
  expect([(await give('analyst')).status, (await give('administrator')).status]).toEqual([
    204, 409,
  ]);
  expect((await server.audit())[0]).toMatchObject({
    actor: 'ada',
    target: 'cy',
    detail: 'Role: Read-only → Analyst',
  });
});

test("personal settings are each person's own, and a landing page must still be theirs", async () => {
  const server = await runTeam();
  const [ada, cy] = [await server.signIn('ada'), await server.signIn('cy')];
  await server.ok('saveLanguage', { body: { lang: 'ja' } }, cy);
  await server.ok('saveLandingPage', { body: { id: 601 } }, ada);
  expect((await server.ok('getAuth', undefined, ada)).consoleSettings.language).toBe('en');
  expect((await server.call('saveLandingPage', cy, { body: { id: 601 } })).status).toBe(404);

  await server.command('setRole', { name: 'ben', role: 'administrator' });
  await server.command('setRole', { name: 'ada', role: 'analyst' });
  expect(await server.ok('getLandingPage', undefined, await server.signIn('ada'))).toEqual({
    id: 8761,
  });
});
