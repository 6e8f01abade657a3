import { readFileSync } from 'node:fs';
import { expect, test } from './support';

const rows = (page, name) => page.getByRole('table', { name }).getByRole('row');

test('one query and one click say which hosts ran encoded PowerShell, and under what', async ({
  page,
  logs,
}) => {
  await logs.start('--sample');
  await logs.visit('/app/global-search?keyword=powershell -enc');
  await expect(page.getByText(/^Read as a query, this matches \d+ events/)).toBeVisible();
  await page.getByRole('link', { name: 'Open as a hunt' }).click();
  const query = page.getByRole('combobox', { name: 'Query' });
  await expect(page.getByText(/^\d+ of [\d,]+ events match/)).toBeVisible();
  await page.getByRole('tab', { name: 'Count by' }).click();

  const macro = rows(page, 'Count by').filter({ hasText: /WINWORD|EXCEL/i });
  await expect(macro).toContainText('.corp.example');
  const count = await macro.getByRole('link').innerText();
  await macro.getByRole('link').click();
  await expect(rows(page, 'Events')).toHaveCount(Number(count) + 1);
  await expect(query).toHaveValue(/^powershell -enc and host\.name:\S+ and process\.parent\.name:/);

  await page.getByRole('button', { name: 'Export' }).click();
  const saved = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: 'JSON lines' }).click();
  const lines = readFileSync(await (await saved).path(), 'utf8')
    .trim()
    .split('\n');
  expect(lines).toHaveLength(Number(count));

  await rows(page, 'Events').nth(1).press('Enter');
  const record = page.getByRole('dialog', { name: 'Event record' });
  await expect(record.getByRole('group', { name: 'Decoded text' })).toContainText('http');
  await record.getByRole('link', { name: 'Five minutes around this on this host' }).click();
  await expect(query).toHaveValue('host.name:ws-fin-07.corp.example');
  await page.goBack();
  await record.getByRole('button', { name: /^Look up \d indicator/ }).click();
  await expect(page.getByText(/indicators? seen in the logs/)).toBeVisible();
  await expect(page.getByRole('table')).toContainText('ws-fin-07');
});

test(
  'the table fetches on as it is scrolled, by keyboard too',
  { tag: '@slow' },
  async ({ page, logs }) => {
    await logs.start('--sample');
    await logs.visit('/app/threat-hunting');
    await expect(page.getByText(/^100 of [\d,]+ loaded/)).toBeVisible();
    await rows(page, 'Events').nth(1).focus();
    for (let row = 3; row <= 120; row += 1) {
      await page.keyboard.press('ArrowDown');
      await expect(page.locator(':focus')).toHaveAttribute('aria-rowindex', String(row));
    }
    await expect(page.getByText(/^200 of [\d,]+ loaded/)).toBeVisible();
    expect(await rows(page, 'Events').count()).toBeLessThan(60);
  },
);
