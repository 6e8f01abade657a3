import { expectAccessible } from './support/accessibility';
import { openTab, row } from './support/drawer';
import { expect, test } from './support/test';
import { typeInto } from './support/typing';

test(
  'sign in, search, open a host, see its risk history, and reload onto it',
  { tag: '@main' },
  async ({ page, drawer, expectedErrors: _ }) => {
    await page.goto('/');
    await page
      .getByRole('button', { name: /Ana Rivera/ })
      .first()
      .click();
    await expect(page.getByRole('heading', { name: 'Alerts', exact: true })).toBeVisible();
    await expect(page.getByRole('dialog')).toHaveCount(0);

    const search = page.getByRole('combobox', { name: 'Search', exact: true });
    await typeInto(search, 'fin-lt-0412');
    await search.press('Enter');
    await openTab(page, /^Host/);
    await page.getByRole('main').getByRole('link', { name: 'fin-lt-0412' }).click();

    const history = drawer.getByRole('img', { name: 'Risk score history' });
    await expect(drawer.getByRole('heading', { name: 'fin-lt-0412' })).toBeVisible();
    await expect(history.locator('canvas, svg').first()).toBeVisible();
    await expectAccessible(page);

    await page.reload();
    await expect(history).toBeVisible();
    await openTab(drawer, 'Basic info');
    await expect(row(drawer, 'Last used IP')).toHaveText('10.20.4.112');
  },
);

test('a search survives a reload, and says when nothing matches or the platform fails', async ({
  page,
  world,
}) => {
  const keyword = 'a/b?x=1&y=5%#z';
  const search = page.getByRole('combobox', { name: 'Search', exact: true });
  await world.open('/users/started');
  await search.fill(keyword);
  await search.press('Enter');
  await expect(page.getByText('Nothing matches')).toBeVisible();

  await world.addRule({ operation: 'search', status: 500, times: 1 });
  await page.reload();
  await expect(search).toHaveValue(keyword);
  await expect(page.getByRole('main').getByRole('alert')).toContainText('Trace ID');
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect(page.getByText('Nothing matches')).toBeVisible();
});

test('search results page on the platform', async ({ page, world }) => {
  await world.open('/app/search?kind=host');
  await expect(page.getByText(/^1–50 of/)).toBeVisible();
  await page.getByRole('button', { name: 'Next page' }).click();
  await expect(page.getByText(/^51–100 of/)).toBeVisible();
  expect((await world.calls('search')).at(-1).url).toContain('offset=50');
});
