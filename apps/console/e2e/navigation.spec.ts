import { links } from '../src/routes/links';
import { builtFile } from './support/built-file';
import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/test';

const heading = (page) => page.getByRole('main').getByRole('heading', { level: 1 });
const inMenu = (page, name) =>
  page.getByRole('navigation', { name: 'Main menu' }).getByRole('link', { name, exact: true });

/** Keeps matching requests waiting until the returned function is called. */
async function hold(page, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

test('a drawer leaves the page unscrolled, and Back returns to the same row', async ({
  page,
  world,
  drawer,
}) => {
  await page.setViewportSize({ width: 1600, height: 500 });
  await world.open('/workbench');
  const top = () => page.getByRole('main').evaluate((main) => main.scrollTop);
  const row = page.getByRole('table', { name: 'Alerts' }).getByRole('row').nth(12);
  await row.scrollIntoViewIfNeeded();
  await row.getByRole('link').last().click();
  await expect(drawer).toBeVisible();
  await expect(row).toBeInViewport();
  await page.keyboard.press('Escape');
  await expect(drawer).toBeHidden();
  await expect(row).toBeInViewport();
  const before = await top();
  expect(before).toBeGreaterThan(0);

  await row.getByRole('link').first().click();
  await expect(page).toHaveTitle(/^WB-/);
  expect(await top()).toBe(0);
  await page.goBack();
  await expect.poll(top).toBe(before);

  await inMenu(page, 'Search').click();
  await expect(page).toHaveTitle(/^Search/);
  await inMenu(page, 'Workbench').click();
  await expect(row).toBeAttached();
  expect(await top()).toBe(0);
});

test('unsaved changes hold back a link and Back, but not the period', async ({ page, world }) => {
  await world.open(links.dataPolicy());
  await page.getByRole('link', { name: 'Payroll and compensation' }).click();
  const name = page.getByRole('textbox', { name: 'Name' });
  const question = page.getByRole('dialog', { name: 'Leave without saving?' });
  await name.fill('Payroll');

  await page.evaluate(() => history.back());
  await expect(question).toBeVisible();
  await expectAccessible(page);
  await question.getByRole('button', { name: 'Keep editing' }).click();
  await expect(page).toHaveURL(/policyId=/);

  await page.getByRole('button', { name: /^Period/ }).click();
  await page.getByRole('button', { name: 'Last 24 hours' }).click();
  await expect(question).toBeHidden();
  await expect(name).toHaveValue('Payroll');

  await inMenu(page, 'Workbench').click();
  await question.getByRole('button', { name: 'Leave' }).click();
  await expect(heading(page)).toHaveText('Alerts');
});

test('a slow landing page shows progress, and does not undo a later move', async ({
  page,
  world,
}) => {
  await world.open('/users/about');
  await expect(heading(page)).toHaveText('About Parapet');
  const release = await hold(page, '**/setting/landingPage');
  await page.getByRole('link', { name: 'Parapet', exact: true }).click();
  await expect(page.getByRole('progressbar', { name: 'Loading' })).toBeAttached();
  await expect(heading(page)).toHaveText('About Parapet');

  await inMenu(page, 'Search').click();
  await expect(page).toHaveURL('/app/search');
  const answered = page.waitForEvent('requestfinished', (call) =>
    call.url().endsWith('/landingPage'),
  );
  release();
  await answered;
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  await page.goBack();
  await expect(heading(page)).toHaveText('About Parapet');
});

test('a page whose chunk went with the last release reloads onto that page', async ({
  page,
  world,
  expectedErrors,
}) => {
  expectedErrors.push(/dynamically imported module/);
  await world.open('/users/about');
  await expect(heading(page)).toBeVisible();
  let isStale = true;
  page.on('request', (request) => (isStale &&= !request.isNavigationRequest()));
  await page.route(builtFile('SearchPage'), (route) =>
    isStale ? route.fulfill({ status: 404 }) : route.continue(),
  );
  await Promise.all([page.waitForEvent('load'), inMenu(page, 'Search').click()]);
  await expect(page).toHaveURL('/app/search');
  await expect(heading(page)).toHaveText(/^Search/);
});

test('a right that is lost while its page is open leads to Access denied', async ({
  page,
  world,
}) => {
  await world.open(links.enableCompanion());
  await expect(heading(page)).toBeVisible();
  const menu = await world.call('GET', '/ui/uic/v3/menu');
  const data = menu.data.map((item) => ({
    ...item,
    children: item.children?.filter(({ id }) => id !== 602),
  }));
  await world.addRule({ operation: 'getMenu', body: { ...menu, data } });
  // Saving reads the menu again.
  await page.getByRole('switch').first().click();
  await expect(page).toHaveURL('/users/403?msg=app_router&currentMenuId=602');
});

test.describe('as a provider without the dashboard', () => {
  test.use({ scenario: { extends: 'provider', denyMenu: [8761] } });

  test('redirects keep the customer, and leave no trap in the history', async ({ page, world }) => {
    const customer = 'customer=customer-alder';
    await world.open('/users/about');
    await expect(heading(page)).toBeVisible();
    for (const [start, end] of [
      ['/app/ciso', '/users/403?msg=router&'],
      ['/no/such/page', '/workbench?'],
    ]) {
      await page.goto(`${start}?${customer}`);
      await expect(page).toHaveURL(end + customer);
      await page.goBack();
      await expect(heading(page)).toHaveText('About Parapet');
    }
  });
});
