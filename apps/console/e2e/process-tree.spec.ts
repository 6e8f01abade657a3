import { drawerLink } from './support/drawer';
import { expect, test } from './support/test';

const row = (page, name) => page.getByRole('treeitem', { name });
const selected = (page) => page.getByRole('region', { name: 'Selected process' });

test('a drawer leads to the tree, and the tree to a record and back', async ({ page, world }) => {
  await world.open(drawerLink(await world.object('process', 'WINWORD.EXE'), {}, '/users/about'));
  await page.getByRole('link', { name: 'Process tree' }).click();
  await expect(row(page, /missing from the logs/)).toBeVisible();
  await row(page, /sekurlsa/).click();
  await expect(selected(page)).toContainText('sekurlsa');

  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('Enter');
  await expect(selected(page)).toContainText('-EncodedCommand');
  await page.keyboard.press('ArrowLeft');
  await page.getByRole('tab', { name: /^Network/ }).click();
  await page.reload();
  const shell = row(page, /-EncodedCommand/);
  await expect(shell).toHaveAttribute('aria-selected', 'true');
  await expect(shell).toHaveAttribute('aria-expanded', 'false');

  await page.getByRole('list', { name: 'Network' }).getByRole('link').first().click();
  await page.getByRole('dialog').getByRole('link', { name: 'Process tree' }).click();
  await expect(row(page, /centred here powershell\.exe/)).toBeVisible();
});

test.describe(() => {
  test.use({ scenario: 'large' });

  test('5,000 children are scrolled and filtered', { tag: '@slow' }, async ({ page, world }) => {
    const { items } = await world.call('GET', '/ui/ext/v1/search?keyword=archive-scans.cmd');
    await world.open(`/app/threat-hunting/process-tree?process=${items[0].id}`);
    await expect(row(page, /scan-1\.7z/)).toBeVisible();
    await expect(async () => {
      await page.getByRole('tree').press('End');
      await expect(row(page, /scan-5000\.7z/)).toBeVisible({ timeout: 500 });
    }).toPass();
    expect(await page.getByRole('treeitem').count()).toBeLessThan(50);

    await page.getByRole('searchbox', { name: /^Filter the children/ }).fill('SCAN-432');
    await page.keyboard.press('Enter');
    await expect(page.getByText('11 of 5,000 children')).toBeVisible();
    await page.getByRole('checkbox', { name: 'With alerts' }).click();
    await expect(row(page, 'No direct child matches')).toBeVisible();
  });
});
