import { expect, test } from 'vitest';
import { followProvider } from '../../src/identity/provider-accounts';
import { roleIn } from '../../src/server/sign-in/provider';
import { AS_ADMINISTRATOR } from '../server/support';
import { PASSWORD, reasonOf, runTeam } from './team';

const roles = { administrator: ['soc-leads'], 'read-only': ['audit', 'cn=guests,dc=example'] };

test.each([
  [{ roles: ['read-only', 'analyst'] }, { roleClaim: 'roles' }, 'analyst'],
  [{ roles: 'administrator' }, { roleClaim: 'roles' }, 'administrator'],
  [{ roles: 'not-administrator' }, { roleClaim: 'roles' }, undefined],
  [{}, { roleClaim: 'realm.roles' }, undefined],
  [{ realm: { roles: ['soc-leads'] } }, { roleClaim: 'realm.roles', roles }, 'administrator'],
  [{ 'https://a.example/r': ['audit'] }, { roleClaim: 'https://a.example/r', roles }, 'read-only'],
  [{ groups: ['administrator', 'analyst'] }, { roleClaim: 'groups', roles }, undefined],
])('%j under %j gives %s', (claims, settings, role) => {
  expect(roleIn(claims, settings)).toBe(role);
});

const identity = { issuer: 'https://id.example', subject: '17', name: 'ada', role: 'analyst' };

test('someone from the provider never becomes the account that has their name', async () => {
  const server = await runTeam();
  const account = await followProvider(server.platform().people, identity);
  expect(account).toMatchObject({ name: 'ada (2)', role: 'analyst' });
  expect((await server.enter('ada (2)', '')).status).toBe(401);
  const request = { path: { id: account.id }, body: { password: PASSWORD } };
  expect(reasonOf(await server.call('setAccountPassword', AS_ADMINISTRATOR, request))).toBe(
    'atProvider',
  );
});

test("the provider's word changes or removes the account, and ends its sessions", async () => {
  const server = await runTeam();
  const follow = (more) =>
    followProvider(server.platform().people, { ...identity, name: 'dee', ...more });
  const { id } = await follow();
  const browser = await server.signIn('dee');
  await follow({ name: 'Dee\u202e: Ray' });
  expect((await server.ok('getAuth', undefined, browser)).user_name).toBe('Dee Ray');
  await follow({ role: 'read-only' });
  expect(await server.isSignedIn(browser)).toBe(false);
  expect((await server.audit())[0].detail).toBe('Name: Dee Ray → dee · Role: Analyst → Read-only');

  expect(await follow({ role: undefined })).toBeUndefined();
  expect((await server.ok('listAccounts')).total).toBe(3);
  expect((await follow()).id).toBe(id);
});
