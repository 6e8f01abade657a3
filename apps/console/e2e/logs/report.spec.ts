import { text } from 'node:stream/consumers';
import { expect, test } from './support';

test('from the sample to the saved report', async ({ page, logs }) => {
  await logs.start('--sample');
  await page.getByRole('navigation').getByRole('link', { name: 'Workbench' }).click();
  await page.getByRole('link', { name: 'Suggested incidents' }).click();
  await page.getByRole('button', { name: 'Make a case' }).first().click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('ws-fin-07, fs01');

  await page.getByRole('button', { name: 'Report' }).click();
  const saved = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save as HTML' }).click();
  const html = await text(await (await saved).createReadStream());
  expect(html).toContain('203[.]0[.]113[.]77');
  expect(html).not.toMatch(/https?:\/\/|<script|ws-it-02/);

  await page.goto('about:blank');
  await page.setContent(html);
  await expect(page.getByRole('listitem').filter({ hasText: 'was cleared' })).toBeVisible();
  const line = page.getByRole('row').filter({ hasText: 'Security 1102' });
  const record = page.locator(await line.getByRole('link').getAttribute('href'));
  await expect(record).toContainText('<EventID>1102</EventID>');
  const file = page.locator(await record.getByRole('link').getAttribute('href'));
  await expect(file).toContainText(/Security\.evtx.*SHA-256 [\da-f]{64}/);
});
