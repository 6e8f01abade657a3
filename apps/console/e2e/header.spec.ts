import { expectAccessible } from './support/accessibility';
import { pick } from './support/select';
import { expect, test } from './support/test';

const button = (page, name) => page.getByRole('banner').getByRole('button', { name });

async function expectMenu(page, name, labels) {
  await button(page, name).press('Enter');
  await expect(page.getByRole('menuitem')).toHaveText(
    labels.map((label) => new RegExp(`^${label}`)),
  );
  await page.keyboard.press('Escape');
  await expect(button(page, name)).toBeFocused();
}

async function choose(page, menu, name) {
  await button(page, menu).click();
  await page.getByRole('menuitem', { name }).click();
}

/** Reloads the console as an account that differs in these fields. */
async function become(page, world, patch) {
  await world.addRule({ operation: 'getAuth', patch, times: 1 });
  await page.reload();
  await expect(button(page, 'User menu')).toBeVisible();
}

test('the menus, brand and slots follow the account', async ({ page, world }) => {
  const brand = (name) => page.getByRole('banner').getByRole('img', { name, exact: true });
  const company = [
    'Switch company',
    'Licence',
    'Product instances',
    'Role management',
    'Account management',
    'Single sign-on',
  ];
  await world.open('/users/about');
  await expect(brand('Parapet')).toBeVisible();
  await expectMenu(page, 'Help', ['Help', 'Online help', 'Self diagnosis', 'Contact us', 'About']);
  await expectMenu(page, 'Company', [...company, 'API keys']);
  await expectMenu(page, 'User menu', [
    'Language settings',
    'Account settings',
    'Company profile',
    'Sign out',
  ]);
  await button(page, 'User menu').click();
  await expectAccessible(page);

  await become(page, world, {
    region: 'UAE',
    advancedInfo: { view: 'smbp', userType: 'samlGroup' },
    rights: { console: 0, company: 0, license: { view: 0 } },
  });
  await expect(brand('Parapet UAE')).toBeVisible();
  await expect(page.getByRole('search')).toBeHidden();
  await expectMenu(
    page,
    'Company',
    company.filter((label) => label !== 'Licence'),
  );
  await expectMenu(page, 'User menu', ['Account settings', 'Switch group', 'Sign out']);
  await button(page, 'Server time').click();
  await expect(page.getByRole('dialog', { name: 'Server time' })).toContainText('25 Dec 2026');
  await expect(page.getByRole('link', { name: 'Time zone settings' })).toBeHidden();

  await become(page, world, {
    advancedInfo: { view: 'xsp-dfir', isFoundation: false, isMigrated: false },
    featureFlags: { 'hide-language': 1 },
  });
  await expect(brand('Parapet Managed')).toBeVisible();
  await expect(button(page, 'Help kit')).toBeVisible();
  await expect(button(page, 'Company')).toBeHidden();
  await expectMenu(page, /^Help$/, ['Online help', 'Automation center', 'Service status', 'About']);
  await expectMenu(page, 'User menu', ['Account settings', 'Company profile', 'Sign out']);
  await choose(page, 'User menu', 'Account settings');
  await expect(page).toHaveURL('/app/bc/iam/users_preference');

  const logo = { enableCustomLogo: true, fullSizeLogo: '/favicon.svg' };
  await become(page, world, { user_name: 'visitor+demo@corp.example', user_id: 'u1', brand: logo });
  await expect(brand('Halden Freight')).toBeVisible();
  await expect(page.getByRole('banner').getByText('Demo', { exact: true })).toBeVisible();
  const identity = () => page.evaluate(() => localStorage.getItem('parapet.userGUID'));
  expect(await identity()).toMatch(/^u1\.\w+$/);
  await button(page, 'Leave demo').click();
  await expect(page).toHaveURL(/logout\.html/);
  expect(await identity()).toBeNull();
});

test(
  'the support form checks its fields and keeps its text when sending fails',
  { tag: '@slow' },
  async ({ page, world }) => {
    await world.open('/users/about');
    await choose(page, 'Help', 'Contact us');
    const form = page.getByRole('dialog', { name: 'Contact support' });
    const send = () => form.getByRole('button', { name: 'Send' }).click();
    await expect(form.getByRole('radio', { name: 'Phone' })).toBeChecked();
    await form.getByLabel('Contact name').clear();
    await form.getByLabel('Email address').clear();
    await send();
    await expect(form.getByText('Please fill in required field.')).toHaveCount(6);
    await expectAccessible(page);

    await form.getByLabel('Contact name').fill('Ana Rivera');
    await form.getByLabel('Email address').fill('ana');
    await expect(form.getByText('Enter a valid email address.')).toBeVisible();
    await form.getByLabel('Email address').fill(' ana@corp.example ');
    await form.getByLabel('Phone number').fill('555 0100');
    await pick(form, 'Case type', 'Suspected threat');
    await pick(form, 'Severity', 'High');
    await form.getByLabel('Description').fill('x'.repeat(501));
    await expect(form.getByText('Use at most 500 characters.')).toBeVisible();
    await form.getByLabel('Description').fill('A sensor <b>stopped</b>.');

    await world.addRule({ operation: 'submitSupportCase', status: 500, times: 1 });
    await send();
    await expect(form.getByText('Something went wrong.')).toBeVisible();
    await page.keyboard.press('Escape');
    await choose(page, 'Help', 'Contact us');
    await send();
    await expect(page.getByText('Your request was sent.')).toBeVisible();
    await page.goto('/ui/bc/iam/contact-support');
    await expect(page.getByText('A sensor <b>stopped</b>.')).toBeVisible();

    await world.addRule({ operation: 'getAuth', patch: { region: 'GOV_US' } });
    await page.goBack();
    await choose(page, 'Help', 'Contact us');
    await expect(form.getByText('Only phone contact is available now.')).toBeVisible();
    await expect(form.getByRole('radio')).toHaveCount(1);
  },
);

test('saving a language reloads the console in it', async ({ page, world }) => {
  await world.open('/users/about');
  await choose(page, 'User menu', 'Language settings');
  await page.getByRole('radio', { name: 'Deutsch' }).check();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('button', { name: 'Zeitraum: Letzte 30 Tage' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Verwaltung' })).toBeVisible();

  await choose(page, 'Benutzermenü', 'Spracheinstellungen');
  await page.getByRole('radio', { name: '日本語' }).check();
  await page.getByRole('button', { name: 'Speichern' }).click();
  await expect(page.getByRole('heading', { name: 'Parapetについて' })).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'ja');
});

test.describe('with a partner', () => {
  test.use({ scenario: 'partner' });

  test('its logo offers a mail draft', async ({ page, world }) => {
    await world.open('/users/about');
    await button(page, 'Partner').click();
    await expect(page.getByRole('menuitem').getByRole('link')).toHaveAttribute(
      'href',
      'mailto:support@provider.example?subject=Request%20Technical%20Support',
    );
  });
});

test.describe('as a provider', () => {
  test.use({ scenario: 'provider' });

  test('the chosen customer stays from page to page, until it is left', async ({ page, world }) => {
    const lastCustomer = async (operation) => (await world.calls(operation)).at(-1)?.customer;
    async function workFor(name) {
      await button(page, 'Company').click();
      await page.getByRole('menuitemradio', { name }).click();
    }
    await world.open('/workbench/WB-9001?open=host:fin-lt-0412');
    await workFor('Alder Clinics');
    await expect(page).toHaveURL('/workbench?customer=customer-alder');
    await expect(button(page, 'Company')).toHaveText('Alder Clinics');
    await expect.poll(() => lastCustomer('listAlerts')).toBe('customer-alder');

    const search = page.getByRole('link', { name: 'Search', exact: true });
    await expect(search).toHaveAttribute('href', '/app/search?customer=customer-alder');
    await search.click();
    await expect.poll(() => lastCustomer('search')).toBe('customer-alder');

    await workFor('Bastion Managed Security');
    await expect(page).toHaveURL('/app/search');
    await expect.poll(() => lastCustomer('search')).toBeUndefined();
    await expect(page.getByRole('link', { name: 'Workbench' })).toHaveAttribute(
      'href',
      '/workbench?status=new&status=in_progress&preview=1',
    );
  });
});
