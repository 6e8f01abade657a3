import { pick } from './support/select';
import { expect, test } from './support/test';
import { holdWrites } from './writes/support';

async function workFor(page, name) {
  await page
    .getByRole('banner')
    .getByRole('button', { name: /^Company/ })
    .click();
  await page.getByRole('menuitemradio', { name }).click();
}

test('a leftover customer leads to the own company, and says so', async ({ page, world }) => {
  await world.open('/workbench/WB-9001?customer=customer-alder');
  await expect(page).toHaveURL('/workbench');
  await expect(page.getByText('a customer that you do not work for')).toBeVisible();
  await expect(page.getByRole('row').nth(1)).toBeVisible();
  expect((await world.calls()).filter(({ status }) => status === 403)).toEqual([]);
});

test.describe('a provider', () => {
  test.use({ scenario: { extends: 'provider', account: { view: 'ents' } } });

  test("leaves one customer's zone, filters and search text behind", async ({ page, world }) => {
    const clock = page.getByRole('button', { name: /^Server time/ });
    const search = page.getByRole('combobox', { name: 'Search' });
    await world.open('/admin/timezone?customer=customer-alder');
    await pick(page, 'Time zone', 'Kolkata, Asia');
    await page.getByRole('button', { name: 'Save' }).click();
    await expect(clock).toHaveAccessibleName(/05:30/);

    await page.goto('/workbench?status=new&customer=customer-alder');
    await search.fill('fin-lt-0412');
    await workFor(page, 'Corvid Studios');
    await expect(page).toHaveURL('/workbench?customer=customer-corvid');
    await expect(page.getByRole('row').nth(1)).toBeVisible();
    await expect(clock).not.toHaveAccessibleName(/05:30/);
    await expect(search).toHaveValue('');
  });

  test('is told at which customer a save failed', { tag: '@slow' }, async ({ page, world }) => {
    const letThrough = await holdWrites(page, '/notes');
    await world.addRule({ operation: 'addAlertNote', status: 500 });
    await world.open('/workbench/WB-9001?customer=customer-alder');
    await page.getByRole('textbox', { name: 'New note' }).fill('Reset it.');
    await page.getByRole('button', { name: 'Add note' }).click();
    await workFor(page, 'Corvid Studios');
    await expect(page).toHaveTitle(/^Alerts, Corvid Studios/);
    letThrough();
    await expect(page.getByText('“WB-9001, Alder Clinics” was not saved')).toBeVisible();
  });

  test('keeps a handover comment with its customer', { tag: '@slow' }, async ({ page, world }) => {
    async function commentAt(customer) {
      await page.goto(`/workbench/WB-9001?customer=customer-${customer}`);
      await page.getByRole('button', { name: 'Handover' }).click();
      return page.getByRole('dialog').getByRole('textbox');
    }
    await world.open('/users/about');
    await (await commentAt('alder')).fill('For the clinic only');
    await expect(await commentAt('corvid')).toHaveValue('');
    await expect(await commentAt('alder')).toHaveValue('For the clinic only');
  });

  test(
    'is led by a notification to the customer that it names',
    { tag: '@slow' },
    async ({ page, world }) => {
      const customer = { id: 'customer-alder', name: 'Alder Clinics' };
      const notification = { description: 'A sensor is silent', link: '/workbench', customer };
      await world.push({ type: 'notification', notification });
      await world.open('/users/about?customer=customer-corvid');
      await page.getByRole('button', { name: /^Notifications/ }).click();
      const entry = page.getByRole('listitem').filter({ hasText: notification.description });
      await expect(entry).toContainText('Alder Clinics');
      await entry.getByRole('link').click();
      await expect(page).toHaveURL('/workbench?customer=customer-alder');
    },
  );
});
