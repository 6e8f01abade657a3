import titles from '../src/routes/locales/routes.en.json' with { type: 'json' };
import { ROUTES } from '../src/routes/table';
import { REDIRECTS } from '../src/routes/table-redirects';
import { expectAccessible } from './support/accessibility';
import { pick } from './support/select';
import { expect, test } from './support/test';
import { visit } from './support/visit';

const address = (page) => page.url().replace(/^\w+:\/\/[^/]+/, '');
const heading = (page, name?) => page.getByRole('main').getByRole('heading', { level: 1, name });

test.describe('with every route allowed', () => {
  test.use({ scenario: 'full-menu' });

  test(
    'every route shows its page, and every redirect arrives',
    { tag: '@slow' },
    async ({ page, world }) => {
      test.slow();
      await world.open('/users/about');
      await expect(heading(page)).toHaveText('About Parapet');

      const pages = ROUTES.filter(
        ({ path, external }) => !external && !['/', '/users/logout'].includes(path),
      );
      // Without a device to show, the device link leads on to the list of them.
      const leadsTo = { '/app/sase': '/app/endpoint-inventory' };
      for (const route of pages) {
        const path = leadsTo[route.path] ?? route.path;
        await visit(page, route.path);
        await page.waitForFunction(
          (wanted) => {
            const shown = document.querySelector<HTMLElement>('main h1');
            return (
              location.pathname === wanted.path &&
              shown?.checkVisibility() &&
              document.title.toLowerCase().includes(wanted.word)
            );
          },
          { path, word: titles[path].split(' ')[0].toLowerCase() },
        );
      }

      for (const [path, target] of Object.entries(REDIRECTS)) {
        await visit(page, `${path}?q=a%26b#part`);
        const [pathname, query] = target.split('?');
        await expect
          .poll(() => address(page))
          .toBe(`${pathname}?q=a%26b${query ? `&${query}` : ''}#part`);
      }

      for (const [path, title] of [
        ['/nojump', 'Vendor site'],
        ['/app/email/cas', 'Email protection'],
      ]) {
        const opened = page.context().waitForEvent('page');
        await visit(page, path);
        await expect(heading(await opened)).toHaveText(title);
        await (await opened).close();
      }

      await visit(page, '/app/saa/simulation/7/results');
      await expect(heading(page)).toHaveText('Awareness simulations');
      await expect(page.getByText('This page is not connected')).toBeVisible();
      await expect(page).toHaveTitle('Awareness simulations · Parapet');
      await expectAccessible(page);

      await visit(page, '/no/such/page?q=a%26b#part');
      await expect(page).toHaveURL('/workbench?q=a%26b#part');
      await visit(page, '/app/sase/some/part');
      await expect(page.getByText('This page is not connected')).toBeVisible();
      await expect(page).toHaveURL('/app/sase/some/part');
      await visit(page, '/users/logout');
      await expect(page).toHaveURL(/\/logout\.html/);
    },
  );

  test('the menu opens one parent at a time, marks previews and collapses', async ({
    page,
    world,
  }) => {
    await world.open('/app/crq');
    const menu = page.getByRole('navigation', { name: 'Main menu' });
    const crumbs = page.getByRole('navigation', { name: 'Breadcrumbs' });
    const current = menu.getByRole('link', { name: 'Cyber risk quantification Preview' });
    await expect(current).toHaveAttribute('aria-current', 'page');
    await expect(crumbs).toHaveText(/Risk and exposure.*Cyber risk quantification.*Preview/);

    await page.keyboard.press('Tab');
    await expect(page.getByRole('link', { name: 'Skip to content' })).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(page.getByRole('main')).toBeFocused();

    await menu.getByRole('button', { name: 'Cloud' }).press('Enter');
    await expect(menu.getByRole('button', { expanded: true })).toHaveText('Cloud');
    await expect(current).toBeHidden();
    await menu.getByRole('link', { name: 'AI application security' }).press('Enter');
    await expect(crumbs).toContainText('Coming soon');

    await menu.getByRole('button', { name: 'Email', exact: true }).click();
    await expect(menu.getByRole('link', { name: /new window/ })).toHaveAttribute(
      'target',
      '_blank',
    );

    await menu.getByRole('button', { name: 'Collapse' }).click();
    await page.reload();
    await expect(menu.getByRole('button', { name: 'Expand' })).toBeVisible();
    expect((await menu.boundingBox()).width).toBeLessThan(100);
    await expectAccessible(page);
    await menu.getByRole('button', { name: 'Mobile' }).click();
    await expect(menu.getByRole('link', { name: 'Mobile inventory' })).toBeVisible();
  });
});

test.describe('without the audit log', () => {
  test.use({ scenario: { denyMenu: [601, 75] } });

  test(
    'both access checks lead to Access denied, and Back is no trap',
    { tag: '@slow' },
    async ({ page, world }) => {
      await world.open('/admin/log');
      await expect(page).toHaveURL('/users/403?msg=app_router&currentMenuId=601');
      await expect(page.getByText('Your role does not include “Audit logs”.')).toBeVisible();
      await expectAccessible(page);

      await page.goto('/admin/sitemap?tab=2');
      await expect(page.getByText('195 of 195')).toBeVisible();
      await page.getByRole('searchbox', { name: 'Filter pages' }).fill(' /ADMIN/log');
      await expect(page.getByRole('row').nth(1)).toHaveText(/Audit logs.*601.*No access/);
      await expectAccessible(page);

      await visit(page, '/admin/log');
      await expect(page).toHaveURL('/users/403?msg=router');
      await page.goBack();
      await expect(heading(page)).toHaveText('Platform directory');
    },
  );
});

test(
  'the landing page follows the preference, with a reason for each fallback',
  { tag: '@slow' },
  async ({ page, world }) => {
    async function choose(label) {
      await page.getByRole('button', { name: 'User menu' }).click();
      await page.getByRole('menuitem', { name: 'Account settings' }).click();
      await pick(page, 'Landing page', label);
      const saved = page.waitForResponse(/settings\/landingPage/);
      await page.getByRole('button', { name: 'Save' }).click();
      await saved;
    }

    await world.open('/');
    await expect(page).toHaveURL('/workbench');
    await choose('Time zone');
    await expectAccessible(page);
    await page.getByRole('radio', { name: 'Dark' }).check();
    await page.goto('/');
    await expect(page).toHaveURL('/admin/timezone');
    await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(13, 20, 32)');

    await choose('None: show Get started');
    await page.goto('/');
    await expect(page).toHaveURL('/users/started?from=3');
    await expect(page.getByText('You have no landing page yet.')).toBeVisible();
    await expectAccessible(page);

    for (const [rule, from] of [
      [{ body: { id: 874 } }, 5],
      [{ status: 500 }, 6],
    ]) {
      await world.addRule({ operation: 'getLandingPage', times: 1, ...rule });
      await page.goto('/');
      await expect(page).toHaveURL(`/users/started?from=${from}`);
    }

    await world.addRule({ operation: 'getLandingPage', body: { id: 8724 } });
    const opened = page.context().waitForEvent('page');
    await page.goto('/');
    await expect(heading(await opened)).toHaveText('Email protection');
  },
);

test('the role console opens after three steps, and each failure has its dialog', async ({
  page,
  world,
}) => {
  await world.open('/users/about');
  await page.getByRole('button', { name: 'Identity and access' }).click();
  async function start() {
    const opened = page.waitForEvent('popup');
    await page.getByRole('button', { name: 'Role console' }).click();
    return opened;
  }

  const roles = await start();
  await expect(heading(roles)).toHaveText('Role management');
  await roles.close();
  const [issue] = await world.calls('createSsoToken');
  expect(JSON.parse(issue.requestBody)).toEqual({ expiryMinutes: 65, page: 'roleManagement' });

  const dialog = page.getByRole('dialog');
  for (const [rule, text] of [
    [{ operation: 'getSsoStatus', body: {} }, 'Error code: 500'],
    [{ operation: 'getSsoUrl', body: { data: {} } }, 'Error code: 501'],
    [{ operation: 'createSsoToken', status: 400, code: 4006031 }, 'has not set up single sign-on'],
    [{ operation: 'createSsoToken', status: 400, code: 4006032 }, 'Your account is not part of'],
    [{ operation: 'getSsoUrl', status: 503 }, 'Error code: 503'],
    [{ operation: 'getSsoUrl', fault: 'drop' }, 'Error code: 0'],
  ]) {
    await world.addRule({ ...rule, times: 1 });
    const waiting = await start();
    await expect(dialog).toContainText(text);
    await expect.poll(() => waiting.isClosed()).toBe(true);
    expect((await dialog.boundingBox()).width).toBe(452);
    await dialog.getByRole('button', { name: 'Close' }).click();
  }
});
