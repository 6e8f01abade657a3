import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from './support/test';

function expectWithin(budget, moment, paths) {
  const sizes = [...paths].map((path) => [
    path,
    gzipSync(readFileSync(`dist/console${path}`)).length,
  ]);
  const total = sizes.reduce((sum, [, bytes]) => sum + bytes, 0);
  console.log(`JavaScript before ${moment}: ${total} of ${budget} bytes, gzipped.`);
  expect(total).toBeGreaterThan(0);
  expect(total, sizes.join('\n')).toBeLessThanOrEqual(budget);
}

function announceShell() {
  const parts = ['nav button', '[role=search] input', 'button[aria-label^=Notifications]'];
  const observer = new MutationObserver(() => {
    if (!parts.every((part) => document.querySelector(part))) return;
    observer.disconnect();
    window.shellIsThere();
  });
  observer.observe(document, { childList: true, subtree: true });
}

test('menu, search and bell respond on 200 kB of gzipped JavaScript', async ({ page, world }) => {
  const fetched = new Set();
  let shellIsThere = false;
  await page.exposeFunction('shellIsThere', () => (shellIsThere = true));
  await page.addInitScript(announceShell);
  // Any script asked for later never arrives, which proves that the shell does not need it.
  await page.route('**/*.js', async (route) => {
    if (shellIsThere) return;
    fetched.add(new URL(route.request().url()).pathname);
    await route.continue();
  });
  await world.open('/');

  const menu = page.getByRole('navigation', { name: 'Main menu' });
  const name = await menu.getByRole('button', { expanded: false }).first().innerText();
  await menu.getByRole('button', { name }).click();
  await expect(menu.getByRole('button', { name, expanded: true })).toBeVisible();

  const bell = page.getByRole('button', { name: /^Notifications/ });
  await bell.click();
  await expect(bell).toHaveAttribute('aria-expanded', 'true');

  const search = page.getByRole('combobox', { name: 'Search', exact: true });
  await search.fill('fin-lt');
  await expect(search).toHaveValue('fin-lt');

  expectWithin(200_000, 'the shell responds', fetched);
});

test('the first alert rows show on 320 kB, and the chart loads after them', async ({
  page,
  world,
}) => {
  const rows = page.getByRole('table', { name: 'Alerts' }).getByRole('link');
  const fetched = new Set();
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/*.js', async (route) => {
    // A script asked for once the rows are there waits, which proves that they do not need it.
    if (await page.evaluate(() => !!document.querySelector('main td a'))) await released;
    else fetched.add(new URL(route.request().url()).pathname);
    await route.continue();
  });
  // The chart's numbers come first, which is when it would be tempted to load.
  await page.route('**/ui/ext/v1/alerts?*', async (route) => {
    await page.getByText(/ in this period, /).waitFor();
    await route.continue();
  });
  await world.open('/');

  await expect(rows.first()).toBeVisible();
  const chart = page.getByRole('img', { name: 'Alerts over time' });
  await expect(chart).toHaveAttribute('aria-busy', 'true');
  expectWithin(320_000, 'the first alert rows', fetched);
  release();
  await expect(chart).toHaveAttribute('aria-busy', 'false');
});
