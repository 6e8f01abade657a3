import { expect, test } from './test';
import { visit } from './visit';

const DEAD_END =
  /This page is not connected|does not offer this page|has no such page|Not found|could not be shown|No data could be loaded/;

export const hrefs = (within) =>
  within
    .locator('a[href^="/"]:not([target])')
    .evaluateAll((all) => all.map((a) => a.getAttribute('href')));

/** Goes to each page in turn, and returns the links that those pages offer. */
export async function follow(page, paths) {
  const main = page.getByRole('main');
  const offered = [];
  expect(paths, 'the links to follow').not.toEqual([]);
  for (const path of new Set(paths)) {
    await test.step(path, async () => {
      // By way of another page, so that what shows is not left over from the last link.
      await visit(page, '/users/403');
      await expect(page).toHaveTitle(/^Access denied/);
      await visit(page, path);
      await expect(page).not.toHaveTitle(/^Access denied/);
      await page.waitForFunction(
        () =>
          document.querySelector('main h1')?.checkVisibility() &&
          !document.querySelector('main [aria-busy=true], main [role=status][aria-label]'),
      );
      expect(page.url()).not.toContain('/users/403');
      expect(await main.innerText()).not.toMatch(DEAD_END);
      if (!path.startsWith('/admin/sitemap')) offered.push(...(await hrefs(main)));
    });
  }
  return offered;
}

/** One link for each page and set of parameters. Drawers have journeys of their own. */
export function onePerShape(paths) {
  const shape = (path) => path.replace(/(?<=^\/workbench\/)[^?]+/, '').replace(/=[^&]*/g, '');
  const toPages = paths.filter((path) => !/[?&]open=/.test(path) && !path.startsWith('/ui/'));
  return [...new Map(toPages.map((path) => [shape(path), path])).values()];
}

/** The links of the side menu, and of the header's menus with these names. */
export async function menuLinks(page, headerMenus) {
  const menu = page.getByRole('navigation', { name: 'Main menu' });
  const parents = menu.locator('li button[aria-expanded]');
  await expect(parents.first()).toBeVisible();
  const found = [];
  for (const parent of await parents.all()) {
    await parent.click();
    await expect(parent).toHaveAttribute('aria-expanded', 'true');
    found.push(...(await hrefs(menu)));
  }
  for (const name of headerMenus) {
    await page.getByRole('banner').getByRole('button', { name, exact: true }).click();
    await expect(page.getByRole('menuitem').first()).toBeVisible();
    found.push(...(await hrefs(page.getByRole('menu'))));
    await page.keyboard.press('Escape');
  }
  return found;
}
