import { expectAccessible } from '../support/accessibility';
import { expect, test } from './support';
import { addUser, enter, PASSWORD } from './team';

const SLOW = { tag: '@slow' };
const press = (scope, name) => scope.getByRole('button', { name, exact: true }).last().click();
const dialogOf = (page, name) =>
  page.getByRole('alertdialog', { name }).or(page.getByRole('dialog', { name }));

async function addAccount(page, name, role) {
  await press(page, 'Add an account');
  await page.getByRole('textbox', { name: /^Name/ }).fill(name);
  await page.getByRole('radio', { name: role }).check();
  await page.getByRole('textbox', { name: /^Password/ }).fill(PASSWORD);
  await page.getByRole('textbox', { name: /^Repeat/ }).fill(PASSWORD);
  await press(page, 'Add account');
}

async function manage(page, name, item) {
  await press(page, `Manage ${name}`);
  await page.getByRole('menuitem', { name: item }).click();
}

test('the only user adds the first account, and signs in with it', async ({ page, logs }) => {
  await logs.start();
  await logs.visit('/app/iam2/account');
  await addAccount(page, 'Ada King', /^Administrator/);
  await press(dialogOf(page, 'Your access rights have changed'), 'Sign in again');
  await enter(page, 'ada king');
  await expect(page.getByRole('row', { name: /Ada King/ })).toContainText('Administrator');
});

test(
  "a colleague's console hears what is done to the account",
  SLOW,
  async ({ page, logs, browser }) => {
    addUser(logs, 'ada');
    await logs.start();
    await logs.visit('/app/iam2/account');
    await enter(page, 'ada', 'not her password');
    await expect(page.getByRole('alert')).toHaveText('The name or the password is wrong.');
    await expectAccessible(page);
    await enter(page, 'ada');
    await addAccount(page, 'ben', /^Analyst/);
    await expect(page.getByRole('row', { name: /ben/ })).toBeVisible();

    const bens = await browser.newPage();
    async function comeBack() {
      await bens.goto(`${logs.server.url}/saml/ssoLogin?RelayState=/admin/sources`);
      const listening = bens
        .waitForEvent('websocket')
        .then((socket) => socket.waitForEvent('framereceived'));
      await enter(bens, 'ben');
      await listening;
    }
    await comeBack();
    await expect(bens.getByRole('link', { name: 'Workbench' })).toBeVisible();
    await expect(bens.getByRole('button', { name: 'Administration' })).toHaveCount(0);
    await manage(page, 'ben', 'Change role');
    await page.getByRole('radio', { name: /^Read-only/ }).check();
    await expectAccessible(page);
    await press(page, 'Save');
    await expect(dialogOf(bens, 'Your role has changed')).toBeVisible();

    await comeBack();
    await manage(page, 'ben', 'Sign out everywhere');
    await press(page, 'Sign out everywhere');
    await expect(dialogOf(bens, 'Your session was ended elsewhere')).toBeVisible();

    await comeBack();
    await manage(page, 'ben', 'Remove');
    await press(page, 'Remove');
    await expect(dialogOf(bens, 'Your account has been disabled')).toBeVisible();
    await bens.close();

    await manage(page, 'ada', 'Remove');
    await press(page, 'Remove');
    await expect(page.getByText('ada is the last administrator').first()).toBeVisible();
  },
);

test('a key is shown once and revoked, and an export is audited', SLOW, async ({ page, logs }) => {
  await logs.start();
  await logs.visit('/app/iam2/apikey');
  await press(page, 'Create an API key');
  await page.getByRole('textbox', { name: /^Name/ }).fill('Ticket sync');
  await page.getByRole('radio', { name: /^Read-only/ }).check();
  await press(page, 'Create key');
  const secret = await page.getByText(/^parapet_\w{64}$/).textContent();
  const use = async () =>
    (await logs.server.call('GET', 'alerts', undefined, { 'x-session-token': secret })).status;
  expect(await use()).toBe(200);
  await press(page, 'I have copied it');
  await expect(page.getByText(secret)).toHaveCount(0);

  await press(page, 'Revoke Ticket sync');
  await press(page, 'Revoke');
  await expect(page.getByRole('row', { name: /Ticket sync/ })).toContainText('Revoked');
  expect(await use()).toBe(401);

  await press(page, 'Export');
  await expect
    .poll(async () => (await logs.server.get('audit-log')).items[0])
    .toMatchObject({ action: 'Exported a file', target: expect.stringMatching(/^api-keys-/) });
});

test('someone changes their password, and is later timed out', SLOW, async ({ page, logs }) => {
  addUser(logs, 'ada');
  await page.clock.install();
  await logs.start('--idle-limit', '5m');
  await logs.visit('/app/iam2/users_preference');
  await enter(page, 'ada');
  await page.getByLabel(/^Current password/).fill('not her password');
  await page.getByLabel(/^New password/).fill('eight blue lanterns');
  await page.getByLabel(/^Repeat/).fill('eight blue lanterns');
  await press(page, 'Change password');
  await expect(page.getByLabel(/^Current password/)).toHaveAccessibleDescription(/is wrong/);
  await page.getByLabel(/^Current password/).fill(PASSWORD);
  await press(page, 'Change password');
  await expect(page.getByLabel(/^Current password/)).toBeEmpty();

  await page.reload();
  await expect(page.getByLabel(/^Current password/)).toBeVisible();
  await page.clock.fastForward('06:00');
  await press(page, 'Sign in again');
  await enter(page, 'ada', 'eight blue lanterns');
  await expect(page).toHaveURL(/users_preference/);
});
