import supertest from 'supertest';
import { expect, test } from 'vitest';
import { usePlatform } from './support/platform';

const platform = usePlatform();

async function signedIn(scenario) {
  const world = await platform.world(scenario);
  const browser = supertest.agent(platform.url);
  await browser.get(`/__mock/worlds/${world.id}/sign-in`).expect(302);
  const choose = (page, choice?) =>
    browser.post(`/ui/bc/iam/${page}`).type('form').send({ choice });
  return { world, choose };
}

test('a choice changes the account and is reported; Cancel changes nothing', async () => {
  const { world, choose } = await signedIn('mfa-user');
  await choose('switch-company').expect(/data-type="close"/);
  expect((await world.ok('getAuth')).companyName).toBe('Halden Freight');

  await choose('mfa', 'Turn on and sign out').expect(/data-type="mfa-enabled"/);
  await choose('switch-company', 'Halden Marine').expect(/data-type="done"/);
  expect((await world.call('getAuth')).status).toBe(401);
  await choose('switch-company').expect(401);
  const { token } = (await world.control('post', '/tokens')).body;
  expect(await world.ok('getAuth', { token })).toMatchObject({
    companyName: 'Halden Marine',
    prompts: { mfa: 'none' },
  });
});

test('the upgrade clears its banner and returns to a page on this origin', async () => {
  const { world, choose } = await signedIn('upgrade');
  await choose('upgrade?relayState=//other.example', 'Upgrade now').expect('location', '/');
  expect((await world.ok('getAuth')).advancedInfo.isFoundation).toBe(true);
  expect((await world.ok('getBanners')).idp).toBe(false);
});

test('the pages need a session, and take only what they offer', async () => {
  await platform.http.get('/ui/bc/iam/switch-group').expect(401);
  const { choose } = await signedIn('upgrade-not-root');
  await choose('upgrade', 'Upgrade now').expect(400, /not on offer/);
});

test('a session that has timed out changes nothing', async () => {
  const { world, choose } = await signedIn('idle-timeout');
  await world.advance(3_600_000);
  await choose('switch-company', 'Halden Marine').expect(401, /Your session is over/);
});
