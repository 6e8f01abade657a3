import { drawerLink } from './support/drawer';
import { expect, test } from './support/test';

test.use({ scenario: 'simulation-no-appliances' });

test('what needs setting up links to its page', { tag: '@slow' }, async ({ page, world }) => {
  const follow = (name) => page.getByRole('link', { name }).click();
  await world.open(drawerLink(await world.object('host', 'fin-lt-0412'), {}, '/users/about'));
  await follow('Data sources of the risk score');
  await expect(page.getByRole('dialog', { name: 'Data sources' })).toBeVisible();

  await page.goto('/users/about?simulator=5');
  await follow('See your network groups');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Network groups');

  await page.goto('/users/about?simulator=5');
  await follow('Connect a product');
  await expect(page.getByRole('dialog', { name: 'Connect a product' })).toBeVisible();
});
