import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { builtFile } from './support/built-file';
import { drawerLink } from './support/drawer';
import { expect, test } from './support/test';

test('a tab whose chunk went with the last release reloads onto the same place', async ({
  page,
  world,
  drawer,
  expectedErrors,
}) => {
  expectedErrors.push(/dynamically imported module/);
  await world.open('/app/global-search?keyword=checkout-api&kind=container');
  const link = page.getByRole('main').getByRole('link', { name: 'checkout-api', exact: true });
  await expect(link).toBeVisible();
  // Only a reloaded page asks for the new release's chunk.
  let isStale = true;
  page.on('request', (request) => (isStale &&= !request.isNavigationRequest()));
  await page.route(builtFile('ContainerView'), (route) =>
    isStale ? route.fulfill({ status: 404 }) : route.continue(),
  );
  await Promise.all([page.waitForEvent('load'), link.click()]);
  await expect(drawer).toContainText('Volume mounts');
  await expect(link).toBeVisible();
});

test.describe("the manual's scenario", () => {
  const [, example] = /```yaml\n([^`]+)```/.exec(readFileSync('docs/scenarios.md', 'utf8'));
  test.use({ scenario: parse(example) });

  test('makes the risk panel slow, and then fail', async ({ page, world, drawer }) => {
    await world.open(drawerLink(await world.object('host')));
    await expect(drawer.getByRole('img', { name: 'Risk score history' })).toBeVisible();
    await page.reload();
    await expect(drawer.getByRole('alert')).toContainText('No data could be loaded');
  });
});
