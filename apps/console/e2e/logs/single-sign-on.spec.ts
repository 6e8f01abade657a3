import { expectAccessible } from '../support/accessibility';
import { CLIENT, runProvider } from './identity-provider';
import { expect, test } from './support';
import { addUser, enter } from './team';

async function startWithProvider(logs, people) {
  const provider = await runProvider(people);
  addUser(logs, 'ada');
  process.env.PARAPET_OIDC_SECRET = CLIENT.secret;
  await logs.start(
    ...['--oidc-issuer', provider.issuer, '--oidc-client-id', CLIENT.id, '--oidc-scope', 'groups'],
    ...['--oidc-role-claim', 'groups', '--oidc-role', 'analyst=soc', '--oidc-role', 'admin=leads'],
  );
  delete process.env.PARAPET_OIDC_SECRET;
  provider.register(logs.server.url);
  return provider;
}

async function logInAs(page, login) {
  await page.getByRole('link', { name: 'Continue with single sign-on' }).click();
  await page.getByRole('textbox', { name: 'Login' }).fill(login);
  await page.getByRole('button', { name: 'Log in' }).click();
}

const lastEntry = async ({ server }) => (await server.get('audit-log')).items[0];

test('a provider signs someone in, in the role that their claim gives', async ({ page, logs }) => {
  const dee = { preferred_username: 'dee', email: 'dee@corp.example', groups: ['soc', 'leads'] };
  const provider = await startWithProvider(logs, { dee });
  await logs.visit('/app/iam2/account?keyword=dee');
  await logInAs(page, 'dee');
  await expect(page).toHaveURL(/\/app\/iam2\/account\?keyword=dee/);
  await expect(page.getByRole('row', { name: /dee@corp.example/ })).toContainText(
    /Administrator.*Single sign-on/,
  );
  expect(await lastEntry(logs)).toMatchObject({ actor: 'dee', action: 'Signed in' });
  provider.close();
});

test('a refusal, no role and an outage each say so', { tag: '@slow' }, async ({ page, logs }) => {
  const eve = { preferred_username: 'eve', groups: ['sales', 'administrator'] };
  const provider = await startWithProvider(logs, { eve });
  await logInAs(page, 'nobody');
  await expect(page.getByRole('alert')).toContainText('did not succeed');
  expect((await lastEntry(logs)).detail).toContain('access_denied');

  await logInAs(page, 'eve');
  await expect(page.getByRole('alert')).toContainText('no role here');
  await expectAccessible(page);
  expect(await lastEntry(logs)).toMatchObject({
    actor: 'Single sign-on: eve',
    action: 'Failed to sign in',
  });
  expect((await logs.server.get('accounts')).total).toBe(1);

  provider.close();
  await page.getByRole('link', { name: 'Continue with single sign-on' }).click();
  await expect(page.getByRole('alert')).toContainText('could not be reached');
  await enter(page, 'ada');
  await expect(page.getByRole('navigation').first()).toBeVisible();
});
