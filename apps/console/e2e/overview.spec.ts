import { expectAccessible } from './support/accessibility';
import { openLive, passOnPlatform } from './support/live';
import { expect, test } from './support/test';

const picker = (page) => page.getByRole('button', { name: 'Period:' });
const YEARS_7 = 7 * 365 * 86_400_000;

test('the risk dashboard leads to the overview, and back', async ({ page, world }) => {
  await world.open('/dashboard');
  await page.getByRole('link', { name: 'Alerts and logs' }).click();
  await expect(page.getByRole('region', { name: 'Backlog' })).toBeVisible();
  await page.getByRole('link', { name: 'Company risk' }).click();
  await expect(page.getByRole('region', { name: 'Riskiest assets' })).toBeVisible();
  await picker(page).click();
  await expect(page.getByRole('button', { name: /^(Last|All logs)/ })).toHaveCount(3);
});

test.describe(() => {
  test.use({ scenario: 'logs-only' });

  test(
    'each figure of the backlog leads to just those alerts',
    { tag: '@slow' },
    async ({ page, world, drawer }) => {
      await world.open('/dashboard');
      const tiles = page.getByRole('region', { name: 'Backlog' }).getByRole('link');
      await expect(tiles).toHaveText(Array(6).fill(/\d/));
      for (const [index, text] of (await tiles.allTextContents()).entries()) {
        await tiles.nth(index).click();
        await expect(page.getByText(new RegExp(`^1–\\d+ of ${text.match(/\d+/)}$`))).toBeVisible();
        await page.goBack();
      }

      await expect(page.getByRole('row', { name: /^Critical Credential dumping/ })).toContainText(
        'by Corp Detection Engineering',
      );
      await expect(page.getByRole('row', { name: 'Sysmon 8 2' })).toBeVisible();
      await page.getByRole('button', { name: 'Zoom in on srv-dc01 Security' }).click();
      await expect(page.getByRole('columnheader', { name: /04:32:00.*13:32:00/ })).toBeVisible();
      await expectAccessible(page);
      await page
        .getByRole('table', { name: /Top hosts/ })
        .getByRole('link')
        .first()
        .click();
      await expect(drawer.getByRole('heading', { name: 'fin-lt-0412' })).toBeVisible();
    },
  );
});

test.describe(() => {
  const log = (path, status, firstAgoMs) => ({
    ...{ path, status, channels: [path], events: 6000 },
    ...{ firstAgoMs, lastAgoMs: firstAgoMs - 3_600_000 },
  });
  const files = [log('Security', 'reading', YEARS_7), log('System', 'read', YEARS_7 - 7_200_000)];
  test.use({ scenario: { extends: 'logs-only', size: 'empty', sources: { files } } });

  test('"All logs" grows with an import, while a link to it stands still', async ({
    page,
    world,
  }) => {
    const searched = async () => (await world.calls('search')).at(-1)?.url;
    const span = (from, to) => `from=${Date.parse(from) / 1000}&to=${Date.parse(to) / 1000}`;
    const first = span('2019-12-27T15:32:00Z', '2019-12-27T16:32:01Z');
    await page.addInitScript(() => localStorage.setItem('parapet.period', '24h'));
    await openLive(world, '/dashboard');
    await expect(picker(page)).toHaveText('All logs');
    await expect(page.getByText(/6,000 events from 1 file.*still running/)).toBeVisible();
    await page.getByRole('link', { name: 'Search', exact: true }).click();
    await expect.poll(searched).toContain(first);

    await page.keyboard.press('ControlOrMeta+k');
    await page.getByRole('option', { name: /Copy .*link/ }).click();
    const shared = await page.evaluate(() => navigator.clipboard.readText());
    expect(shared).toContain(first);

    await passOnPlatform(world, 3_000);
    await expect.poll(searched).toContain(span('2019-12-27T13:32:00Z', '2019-12-27T16:32:01Z'));

    await page.goto(shared);
    await expect(picker(page)).toHaveText(/27 Dec 2019, 15:32\s?–\s?16:32/);
    await picker(page).click();
    await page.getByRole('button', { name: 'All logs' }).click();
    await expect(page).not.toHaveURL(/from=/);
    await picker(page).click();
    await page.getByRole('textbox', { name: /^(End|To) time/ }).fill('14:00');
    await page.getByRole('button', { name: 'Apply' }).click();
    await expect.poll(searched).toContain(span('2019-12-27T13:32:00Z', '2019-12-27T14:00:00Z'));
  });
});
