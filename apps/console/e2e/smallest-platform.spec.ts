import { expect, test } from '@playwright/test';
import { runSmallestPlatform } from '../../cli/test/smallest-platform';
import { runParapet } from './support/server';

let platform;
let front;
test.beforeAll(async () => {
  platform = await runSmallestPlatform();
  front = await runParapet('serve', '--upstream', platform.url);
});
test.afterAll(async () => {
  await front.stop();
  await platform.stop();
});

test('the smallest platform of the docs signs in and shows its alerts', async ({ page }) => {
  const problems = [];
  page.on('pageerror', (error) => problems.push(String(error)));
  page.on('response', (response) => {
    if (response.status() >= 400 && response.status() !== 401) problems.push(response.url());
  });

  await page.goto(front.url);
  await expect(page.getByRole('heading', { name: 'Alerts', exact: true })).toBeVisible();
  await expect(
    page.getByRole('navigation').getByRole('link', { name: 'Workbench' }).first(),
  ).toBeVisible();
  await expect(page.getByRole('link', { name: 'Password spraying' })).toBeVisible();
  await page.getByRole('link', { name: 'Ransom note written' }).click();
  await expect(page.getByRole('heading', { name: 'Ransom note written' })).toBeVisible();
  expect(problems).toEqual([]);
});
