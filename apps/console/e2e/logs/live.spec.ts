import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { pick } from '../support/select';
import { expect, test } from './support';

const refusedSudo = (host) =>
  `${new Date().toISOString()} ${host} sudo[7]: ana : user NOT in sudoers ; TTY=pts/0 ; PWD=/ ; USER=root ; COMMAND=/bin/sh\n`;

test('a watched line reaches the open queue and the bell', async ({ page, logs }) => {
  const log = join(logs.folder, 'auth.log');
  appendFileSync(log, refusedSudo('web1'));
  await logs.start(log, '--watch');
  await logs.visit('/workbench');
  await expect(page.getByRole('row', { name: /web1/ })).toBeVisible();

  appendFileSync(log, refusedSudo('web2'));
  await expect(page.getByRole('row', { name: /web2/ })).toBeVisible();
  await page.getByRole('button', { name: /Notifications.*2/ }).click();
  await page.getByRole('link', { name: /· web2/ }).click();
  await expect(page).toHaveURL(/\/workbench\/AL-/);
});

test(
  'a silent log is flagged until its limit is lifted',
  { tag: '@slow' },
  async ({ page, logs }) => {
    const log = join(logs.folder, 'auth.log');
    appendFileSync(log, refusedSudo('web1'));
    await logs.start(log, '--watch', '--silent-after', '3s');
    await logs.visit('/admin/sources');
    const feed = page
      .getByRole('table', { name: 'Live logs' })
      .getByRole('row', { name: /auth\.log/ });
    await expect(feed).toContainText('Silent');
    await expect(page.getByText('1 live source has fallen silent')).toBeVisible();

    await feed.getByRole('button', { name: /^3 seconds/ }).click();
    await pick(page, 'Silent after', 'Never');
    await page.getByRole('button', { name: 'Save' }).click();
    await expect(feed).toContainText('Not checked');
    await expect(page.getByText('has fallen silent')).toBeHidden();
    await page.getByRole('button', { name: /Notifications/ }).click();
    await expect(page.getByRole('link', { name: `No more events from ${log}` })).toBeVisible();
  },
);
