import { OBJECT_KINDS } from '@parapet/domain/objects/trail';
import { ROUTES } from '../src/routes/table';
import { drawerLink } from './support/drawer';
import { expect, test } from './support/test';
import { visit } from './support/visit';

const settled = (page) => expect(page.getByRole('status', { name: 'Loading' })).toHaveCount(0);

test.describe('the auditor', () => {
  const previews = { 'platform-data-query-preview': { optIn: false } };
  test.use({ scenario: { extends: 'read-only', previews } });

  test('is offered no simulation, opt-in or support case', async ({ page, world }) => {
    await world.open('/workbench?simulator=1');
    await expect(page.getByText('Your role cannot run simulations')).toBeVisible();
    await expect(page.getByRole('row').nth(1)).toBeVisible();
    await expect(page.getByRole('button', { name: /simulation/ })).toHaveCount(0);

    await page.getByRole('banner').getByRole('button', { name: 'Help' }).click();
    await expect(page.getByRole('menuitem', { name: 'About' })).toBeVisible();
    await expect(page.getByRole('menuitem', { name: 'Contact us' })).toHaveCount(0);
    await page.keyboard.press('Escape');

    await page.getByRole('combobox', { name: 'Search' }).click();
    await expect(page.getByRole('dialog')).toContainText('ask your administrator');
    await expect(page.getByRole('button', { name: 'Opt in' })).toHaveCount(0);
  });
});

const viewsNothing = Object.fromEntries(
  ['asd', 'ciso', 'dataPolicy', 'workbench', 'sources', 'auditLog'].map((area) => [
    area,
    { view: 0 },
  ]),
);

for (const [who, rights] of Object.entries({
  'the auditor': {},
  'a role with no right': viewsNothing,
})) {
  test.describe(who, { tag: '@slow' }, () => {
    test.use({ scenario: { extends: 'read-only', account: { rights } } });

    test('makes no call that is refused, on any page or drawer', async ({
      page,
      world,
      drawer,
    }) => {
      test.slow();
      await world.open('/users/about');
      await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
      const { data } = await world.call('GET', '/ui/uic/v3/menu');
      const ids = data.flatMap((item) => item.children ?? item).map(({ id }) => id);
      const host = await world.object('host', 'fin-lt-0412');
      const pages = ROUTES.filter(
        ({ menuKey, path }) => ids.includes(menuKey) && path !== '/users/logout',
      );
      for (const path of [
        ...pages.map(({ path }) => path),
        '/admin/sitemap?tab=2',
        '/workbench/WB-9001',
        '/app/global-search?keyword=fin',
        `/app/sase/device/${host.id}`,
        `/app/sase/device/${host.id}?tab=asset_profile`,
      ]) {
        await page.goto(path);
        await expect(page.getByRole('heading', { level: 1 })).toBeAttached();
        await settled(page);
      }
      for (const kind of OBJECT_KINDS) {
        const object = await world.object(kind);
        await visit(page, drawerLink(object, {}, '/users/about'));
        await expect(drawer.getByRole('heading', { name: object.name }).first()).toBeVisible();
        await settled(page);
        for (const tab of await drawer.getByRole('tab').all()) {
          await tab.click();
          await settled(page);
        }
      }
      const refused = (await world.calls()).filter(({ status }) => status === 403);
      expect(refused.map(({ url }) => url)).toEqual([]);
    });
  });
}
