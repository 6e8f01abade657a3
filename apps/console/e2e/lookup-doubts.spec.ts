import { expectAccessible } from './support/accessibility';
import { paste, saved, searchBox } from './support/indicators';
import { expect, test } from './support/test';

const row = (page, text) => page.getByRole('main').getByRole('row').filter({ hasText: text });

async function search(page, text) {
  await searchBox(page).fill(text);
  await searchBox(page).press('Enter');
}

test('a lookup shows what it skipped, and what was seen near the unseen', async ({
  page,
  world,
}) => {
  await world.open('/workbench');
  await paste(page, 'hxxps://cdn-sync[.]example/new\n203.0.113.40-49\nWScript.Shell\n192.0.2.999');
  await expect(row(page, '/new')).toContainText(/Not seen.*cdn-sync\.example.*fin-lt-0412/);
  await expect(row(page, '203.0.113.40-203.0.113.49')).toContainText(/seen:.*203\.0\.113\.48/);
  await expect(row(page, '192.0.2.999')).toContainText(/Not a valid.*Line 4/);
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Include WScript.Shell' }).click();
  await expect(page.getByText(/1 of 3 indicators.*1 value skipped/)).toBeVisible();
  await page.getByRole('button', { name: 'Handover' }).click();
  for (const format of ['Markdown', 'CSV', 'STIX 2.1']) {
    const file = await saved(page.getByRole('button', { name: `Save as ${format}` }));
    expect(file.replaceAll('[.]', '.')).toMatch(/its host or domain was: cdn-sync.* on .*fin-lt/);
    expect(file).toMatch(/999.*not looked up/);
  }
  await page.reload();
  await expect(page.getByText('1 value of the original text was not looked up')).toBeVisible();
});

test('the search bar takes several indicators, a range and an alert', async ({ page, world }) => {
  await world.open('/workbench');
  await search(page, 'It calls cdn-sync[.]example, at 203.0.113[.]48.');
  await expect(page.getByText('2 of 2 indicators seen')).toBeVisible();
  await page.getByRole('link', { name: 'Search for the exact text' }).click();
  await expect(page.getByRole('group', { name: 'The text names' })).toHaveCount(2);

  await search(page, '203.0.113.40 - 203.0.113.49');
  await expect(row(page, '203.0.113.48')).toBeVisible();
  await search(page, 'https://cdn-sync.example/new');
  await expect(page.getByRole('group', { name: 'Read as' })).toContainText(
    /Never seen.*was seen:cdn-sync\.example.*fin-lt-0412/,
  );
  await search(page, '(wb-9001)');
  await page.getByRole('link', { name: /^WB-9001: / }).click();
  await expect(page).toHaveURL(/workbench\/WB-9001/);
});

test('files are read each by itself', { tag: '@slow' }, async ({ page, world }) => {
  const file = (name, text) => ({ name, mimeType: '', buffer: Buffer.from(text, 'latin1') });
  await world.open('/app/global-search/lookup');
  await page
    .locator('input[type=file]')
    .setInputFiles([
      file('a.csv', 'url,note\nhttps://a.example/x,für\nhttps://a.example/straße,b'),
      file('b.txt', 'https://maps.example/@52.37,4.89\nhttps://a.example/x'),
      file('c.eml', `Content-Transfer-Encoding: base64\n\n${btoa('cdn-sync.example')}`),
    ]);
  await expect(page.getByText(/1 of 3 indicators.*1 repeat merged/)).toBeVisible();
  await expect(row(page, 'Line 3 · a.csv')).toContainText('A character is not UTF-8');
  await expect(row(page, 'https://maps.example/@52.37,4.89')).toBeVisible();
});

test(
  'what the platform did not answer is never shown as not seen',
  { tag: '@slow' },
  async ({ page, world }) => {
    const items = [{ indicator: { type: 'ip', value: '203.0.113.0/24' } }];
    await world.addRule({ operation: 'lookUpIndicators', times: 1, patch: { items } });
    await world.open('/workbench');
    await paste(page, 'Block\n203.0.113.0/24');
    await expect(row(page, '203.0.113.0/24')).toContainText('Not checked');

    await world.addRule({ operation: 'lookUpIndicators', status: 400 });
    await search(page, '203.0.113.49');
    await expect(page.getByText('Whether it was ever seen is not known')).toBeVisible();
  },
);

test('an alert has its timeline in every format', { tag: '@slow' }, async ({ page, world }) => {
  await world.open('/workbench/WB-9001');
  await page.getByRole('button', { name: 'Handover' }).click();
  for (const format of ['Markdown', 'CSV', 'STIX 2.1']) {
    const file = await saved(page.getByRole('button', { name: `Save as ${format}` }));
    expect(file).toContain('m.okafor unlocked her laptop.');
  }
});
