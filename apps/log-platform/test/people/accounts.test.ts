import { expect, test } from 'vitest';
import { localUser } from '../../src/identity/user';
import { AS_ADMINISTRATOR, browserWith } from '../server/support';
import { PASSWORD, reasonOf, runAlone, runTeam } from './team';

const namesOf = ({ items }) => items.map(({ name }) => name);

test("the first account takes over the only user's work and settings", async () => {
  const server = await runAlone();
  const browser = await server.signIn();
  const { id, version } = await server.raiseAlert();
  await server.ok('updateAlert', { path: { id }, body: { version, ownerId: 'local' } }, browser);
  await server.ok('addAlertNote', { path: { id }, body: { text: 'Mine.' } }, browser);
  await server.ok('saveLanguage', { body: { lang: 'de' } }, browser);
  const [link, tab] = [server.newLink(), await server.joinChannel(browser)];
  await tab.next();

  await server.command('addUser', { name: 'Ada King', password: PASSWORD });
  expect(await tab.next()).toMatchObject({ type: 'access-rights-updated', flag: 1 });
  expect(await server.isSignedIn(browser)).toBe(false);
  expect((await server.send(link)).status).toBe(401);

  const ada = browserWith(await server.enter('ada king'));
  expect(await server.ok('getAuth', undefined, ada)).toMatchObject({
    user_id: 'local',
    role: 'Administrator',
    consoleSettings: { language: 'de' },
  });
  expect(await server.ok('getAlert', { path: { id } }, ada)).toMatchObject({
    owner: { id: 'local', name: 'Ada King' },
    notes: [{ author: localUser().name, text: 'Mine.' }],
  });
  expect((await server.ok('getAuth')).user_name).toBe('API key: PARAPET_TOKEN');
});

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

test("those who can work own things, and a removed person's work keeps their name", async () => {
  const server = await runTeam();
  const ben = await server.signIn('ben');
  expect(namesOf(await server.ok('listAlertOwners', undefined, ben))).toEqual(['ben', 'ada']);
  const { id, version } = await server.raiseAlert();
  const path = { id };
  const give = (ownerId) => server.call('updateAlert', ben, { path, body: { version, ownerId } });
  expect([(await give('cy')).status, (await give('ben')).status]).toEqual([400, 200]);
  await server.ok('addAlertNote', { path, body: { text: 'Seen.' } }, ben);

  await server.command('removeUser', { name: 'ben' });
  expect(namesOf(await server.ok('listAlertOwners'))).toEqual(['ada']);
  const left = await server.ok('getAlert', { path });
  const body = { version: left.version, status: 'in_progress' };
  expect(await server.ok('updateAlert', { path, body })).toMatchObject({
    owner: { name: 'ben' },
    notes: [{ author: 'ben' }],
  });
});

test("one person's retry key is nothing to another, before a restart or after", async () => {
  const server = await runTeam();
  const { id } = await server.raiseAlert();
  const key = { 'idempotency-key': 'the-same' };
  const [ada, ben] = [await server.signIn('ada'), await server.signIn('ben')];
  const note = (who) =>
    server.ok('addAlertNote', { path: { id }, body: { text: 'Seen.' } }, { ...who, ...key });
  await note(ada);
  await note(ben);
  await server.restart();
  const { notes } = await note(ben);
  expect(notes.map(({ author }) => author).sort()).toEqual(['ada', 'ben']);

  const asked = { body: { name: 'shipper', roleId: 'ingest' } };
  const made = await server.ok('createApiKey', asked, { ...ada, ...key });
  expect(await server.ok('createApiKey', asked, { ...ada, ...key })).toEqual(made);
  const another = await server.call('createApiKey', { ...AS_ADMINISTRATOR, ...key }, asked);
  expect(reasonOf(another)).toBe('taken');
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
