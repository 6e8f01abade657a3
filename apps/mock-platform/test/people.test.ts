import { operations } from '@parapet/api-contract/operations';
import { hasRight } from '@parapet/platform-server/rights';
import supertest from 'supertest';
import { expect, test } from 'vitest';
import { usePlatform } from './support/platform';

const platform = usePlatform();
const MARA = 'm.keller@corp.example';

const tokenFor = async (world, person) =>
  (await world.control('post', '/tokens', { person }).expect(201)).body.token;

test('people share alerts, lookups and the audit log, which names who wrote', async () => {
  const world = await platform.world();
  const [mara, jan] = [await tokenFor(world, MARA), await tokenFor(world, 'read-only')];
  const path = { id: 'WB-9001' };
  await world.ok('addAlertNote', { path, body: { text: 'Mine.' }, token: mara });
  const indicators = [{ type: 'domain', value: 'cdn-sync.example' }];
  const { lookupId } = await world.ok('lookUpIndicators', { body: { indicators } });

  const { notes } = await world.ok('getAlert', { path, token: jan });
  expect(notes).toContainEqual(expect.objectContaining({ author: 'Mara Keller', text: 'Mine.' }));
  await world.ok('getLookup', { path: { lookupId }, token: jan });
  expect((await world.ok('listAuditLog', { token: jan })).items[0].actor).toBe(MARA);
});

test('each keeps their own rights, preferences and bell', async () => {
  const world = await platform.world('read-only');
  const token = await tokenFor(world, 'default');
  const note = { path: { id: 'WB-9001' }, body: { text: 'Seen.' } };
  expect((await world.call('addAlertNote', note)).status).toBe(403);
  await world.ok('addAlertNote', { ...note, token });

  await world.ok('saveLanguage', { body: { lang: 'de' }, token });
  await world.ok('saveTimeZone', { body: { timeZone: 'Asia/Tokyo' }, token });
  await world.ok('listNotifications', { path: { lang: 'de' }, token });
  const { consoleSettings } = await world.ok('getAuth');
  expect(consoleSettings).toMatchObject({ language: 'en', timeZone: 'Asia/Tokyo' });
  expect((await world.ok('getNotificationCounts')).counts.informative).toBeGreaterThan(0);
});

test('the auditor holds no right that changes anything', async () => {
  const { rights } = await (await platform.world('read-only')).ok('getAuth');
  const open = operations.filter(({ safe, right }) => !safe && right && hasRight(rights, right));
  // An export only reads, and is unsafe for its line in the audit log.
  expect(open.map(({ id }) => id)).toEqual(['exportEvents']);
});

test("a notification goes to whoever caused it, and names the provider's customer", async () => {
  const world = await platform.world('provider');
  const token = await tokenFor(world, 'l.brandt@provider.example');
  await world.ok('triggerSignInSimulation', { headers: { 'x-target-customer': 'customer-alder' } });
  await world.advance(3_600_000);
  const customers = async (request) =>
    (
      await world.ok('listNotifications', { path: { lang: 'en' }, ...request })
    ).notifications.flatMap(({ customer }) => customer ?? []);
  expect(await customers({})).toEqual([{ id: 'customer-alder', name: 'Alder Clinics' }]);
  expect(await customers({ token })).toEqual([]);
});

test('a described person joins with every right but those taken away, and outlasts a reset', async () => {
  const world = await platform.world('read-only');
  const person = { userName: 'kim@corp.example', rights: { workbench: { edit: 0 } } };
  const token = await tokenFor(world, person);
  await world.control('post', '/reset').expect(204);
  expect(await world.ok('getAuth', { token })).toMatchObject({
    user_name: 'kim@corp.example',
    rights: { console: 1, workbench: { view: 1, edit: 0 } },
  });
});

test('an unknown person, or one of another company, is refused with the cause', async () => {
  const world = await platform.world();
  const ask = (person) => world.control('post', '/tokens', { person });
  await ask('nobody').expect(404, /This world has a.rivera@corp.example, m.keller/);
  await ask('provider').expect(400, /works for Bastion Managed Security/);
  await ask({ displayName: 'Kim' }).expect(400, /userName/);
});

test('the sign-in page and the control API put colleagues in the same world', async () => {
  const world = await platform.world();
  const browser = supertest.agent(platform.url);
  const joined = (response) => expect(String(response.headers['set-cookie'])).toContain(world.id);
  joined(await browser.get(`/__mock/worlds/${world.id}/sign-in`).query({ person: MARA }));
  await browser.get('/ui/outside/help').expect(/Mara Keller/);
  joined(await browser.post('/saml/ssoLogin').type('form').send({ persona: 'read-only' }));
  await browser.get('/ui/outside/help').expect(/Jan Novak/);
  const { items } = (await world.control('get', '/people')).body;
  expect(items.map(({ displayName }) => displayName)).toEqual([
    'Ana Rivera',
    'Mara Keller',
    'Jan Novak',
  ]);
});

test("a provider's settings at one customer stay there", async () => {
  const world = await platform.world('provider');
  const at = (customer) => ({ headers: { 'x-target-customer': `customer-${customer}` } });
  const settings = async (request) => {
    const { consoleSettings, aidialog } = await world.ok('getAuth', request);
    return [consoleSettings.timeZone, consoleSettings.advancedFunction, aidialog !== undefined];
  };
  await world.ok('saveTimeZone', { ...at('alder'), body: { timeZone: 'Asia/Tokyo' } });
  await world.ok('saveRemoteSupport', { ...at('alder'), body: { companion: true } });
  expect(await settings(at('alder'))).toEqual(['Asia/Tokyo', false, true]);
  expect(await settings(at('corvid'))).toEqual(['UTC', false, false]);
  expect(await settings({})).toEqual(['UTC', false, false]);
});
