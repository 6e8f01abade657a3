import { press, submit } from './steps';

const ACCOUNTS = '/app/iam2/account';
const KEYS = '/app/iam2/apikey';
const PASSWORD = 'seven green lanterns';

async function setPassword(page, button, label = /^New password/) {
  await page.getByRole('textbox', { name: label }).fill(PASSWORD);
  return submit(page, /^Repeat/, PASSWORD, button);
}

const onAccount = (item, act) => ({
  at: `${ACCOUNTS}?keyword=tom`,
  async act(page) {
    await press(page, /^Manage /);
    await page.getByRole('menuitem', { name: item }).click();
    return act(page);
  },
});

export const TEAM_WRITES = {
  addAccount: {
    at: `${ACCOUNTS}?add=1`,
    async act(page) {
      await page.getByRole('textbox', { name: /^Name/ }).fill('Noor Haddad');
      await page.getByRole('radio', { name: /^Auditor/ }).check();
      return setPassword(page, 'Add account', /^Password/);
    },
  },
  setAccountRole: onAccount('Change role', async (page) => {
    await page.getByRole('radio', { name: /^Auditor/ }).check();
    await press(page, 'Save');
  }),
  setAccountPassword: onAccount('Set password', (page) => setPassword(page, 'Save')),
  signOutAccount: onAccount('Sign out everywhere', (page) => press(page, 'Sign out everywhere')),
  removeAccount: onAccount('Remove', (page) => press(page, 'Remove')),
  changeOwnPassword: {
    at: '/app/iam2/users_preference',
    async act(page) {
      await page.getByLabel(/^Current password/).fill('six grey lanterns');
      return setPassword(page, 'Change password');
    },
  },
  createApiKey: {
    at: `${KEYS}?add=1`,
    act: (page) => submit(page, /^Name/, 'Branch office', 'Create key'),
  },
  revokeApiKey: {
    at: KEYS,
    async act(page) {
      await press(page, 'Revoke Ticket sync');
      await press(page, 'Revoke');
    },
  },
  recordExport: { at: KEYS, act: (page) => press(page, /^Export/) },
};
