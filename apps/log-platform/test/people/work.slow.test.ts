import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../../cli/test/parapet';
import { localUser } from '../../src/identity/user';
import { AS_ADMINISTRATOR, browserWith } from '../server/support';
import { PASSWORD, reasonOf, runAlone, runTeam } from './team';

const namesOf = ({ items }) => items.map(({ name }) => name);
const firstAlert = async (server) => (await server.ok('listAlerts')).items[0];

/** One event that a starter rule matches. */
function clearedLog() {
  const logs = join(temporaryFolder(), 'cleared.jsonl');
  const event = {
    EventID: 1102,
    Channel: 'Security',
    SourceName: 'Microsoft-Windows-Eventlog',
    Hostname: 'pc7.corp.example',
    RecordNumber: 7,
    EventTime: '2024-03-04T05:06:07Z',
  };
  writeFileSync(logs, JSON.stringify(event));
  return { logs };
}

test("the first account takes over the only user's work and settings", async () => {
  const server = await runAlone(clearedLog());
  const browser = await server.signIn();
  const { id, version } = await firstAlert(server);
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

test("those who can work own things, and a removed person's work keeps their name", async () => {
  const server = await runTeam(clearedLog());
  const ben = await server.signIn('ben');
  expect(namesOf(await server.ok('listAlertOwners', undefined, ben))).toEqual(['ben', 'ada']);
  const { id, version } = await firstAlert(server);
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
  const server = await runTeam(clearedLog());
  const { id } = await firstAlert(server);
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
