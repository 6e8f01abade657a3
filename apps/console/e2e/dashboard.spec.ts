import { expectAccessible } from './support/accessibility';
import { button } from './support/prompts';
import { expect, test } from './support/test';

test(
  'every figure leads to what is behind it, and data sources change them',
  { tag: '@slow' },
  async ({ page, world, drawer }) => {
    await world.addRule({ operation: 'getRiskOverview', status: 500, times: 1 });
    await world.open('/dashboard');
    const rows = page.getByRole('table').locator('tbody').getByRole('row');
    await button(page, 'Retry').click();
    const chart = page.getByRole('slider', { name: 'Company risk over time' });
    await expect(chart).toHaveAttribute('aria-valuetext', /^25 Dec 2026, Company risk \d+$/);
    await expect(rows).toHaveCount(10);
    await expectAccessible(page);

    const { items, total } = await world.call('GET', '/ui/ext/v1/risky-assets?band=high');
    await page.getByRole('link', { name: `High-risk assets ${total}` }).click();
    await expect(rows).toHaveCount(total);
    await rows.first().getByRole('link').click();
    await expect(drawer.getByRole('heading', { name: items[0].name })).toBeVisible();
    await page.keyboard.press('Escape');

    await chart.press('End');
    await chart.press('ArrowLeft');
    await chart.press('Enter');
    await expect(
      page.getByRole('heading', { name: 'Riskiest assets on 24 Dec 2026' }),
    ).toBeVisible();

    const high = page.getByRole('link', { name: /^\d+ High$/ });
    const count = parseInt(await high.innerText());
    await high.click();
    await expect(page).toHaveURL(/\/workbench\?severity=high/);
    await expect(page.getByText(new RegExp(`^1–\\d+ of ${count}$`))).toBeVisible();

    await page.goto('/dashboard?band=low&page=2');
    await button(page, 'Credit settings').click();
    await button(page, 'Cancel').click();
    await expect(page).toHaveURL('/dashboard?band=low&page=2');

    await page.goto('/app/ciso?configData=1');
    for (const name of ['Hosts', 'User accounts', 'Cloud assets'])
      await page.getByRole('switch', { name }).uncheck();
    await expect(button(page, 'Save')).toBeDisabled();
    await page.getByRole('switch', { name: 'Cloud assets' }).check();
    await button(page, 'Save').click();
    await expect(page).toHaveURL('/dashboard');
    await expect(rows).toContainText(Array(10).fill('Cloud asset'));
  },
);

test.describe('in the menu of a user without the right', () => {
  test.use({ scenario: { menu: 'full', account: { rights: { ciso: { view: 0 } } } } });

  test('the dashboard says so, and makes no call', async ({ page, world }) => {
    await world.open('/dashboard');
    await expect(page.getByRole('main')).toContainText('Your account lacks permission');
    expect(await world.calls('getRiskOverview')).toEqual([]);
  });
});
