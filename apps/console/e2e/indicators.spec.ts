import { readFileSync } from 'node:fs';
import { expectAccessible } from './support/accessibility';
import { clipboard } from './support/drawer';
import { dropFile, paste, saved, searchBox } from './support/indicators';
import { expect, test } from './support/test';
import { typeInto } from './support/typing';
import { START } from './support/world';

const ADVISORY = readFileSync(new URL('samples/advisory.txt', import.meta.url), 'utf8');
const TWO_DAYS = 2 * 24 * 3_600_000;

async function lastPeriod(world, operationId) {
  const query = new URLSearchParams((await world.calls(operationId)).at(-1).url.split('?')[1]);
  return { from: query.get('from'), to: query.get('to') };
}

const rowsOf = (page) =>
  page
    .getByRole('main')
    .getByRole('row')
    .filter({ has: page.getByRole('cell') });

test(
  'from a pasted advisory to a handover that a colleague opens',
  { tag: '@main' },
  async ({ page, world, drawer, browser }) => {
    const document = await world.object('file', 'invoice-8841.docm');
    await world.open('/workbench');
    await page.getByRole('button', { name: 'Period' }).click();
    await page.getByRole('button', { name: 'Last 7 days' }).click();
    await paste(page, ADVISORY.replace('{document}', document.id.toUpperCase()));

    await expect(
      page.getByText('9 of 14 indicators seen in your company · 2 repeats merged'),
    ).toBeVisible();
    await expect(rowsOf(page).filter({ hasText: document.id })).toContainText(
      'Seen: invoice-8841.docm',
    );
    await expect(rowsOf(page).filter({ hasText: '203.0.113.49' })).toContainText('Not seen');
    expect(JSON.stringify(await world.calls())).not.toMatch(/freight forwarders|report\.pdf/);
    await expectAccessible(page);

    await page.getByRole('link', { name: 'cdn-sync.example', exact: true }).click();
    await drawer.getByRole('link', { name: 'fin-lt-0412' }).first().click();
    await drawer.getByRole('link', { name: 'srv-dc01' }).first().click();
    await expect(drawer.getByRole('heading', { name: 'srv-dc01' })).toBeVisible();

    await drawer.getByRole('button', { name: 'Handover' }).click();
    const handover = page.getByRole('dialog', { name: 'Handover' });
    await typeInto(handover.getByLabel('Comment'), 'Please block 203.0.113.48.');
    await expectAccessible(page);
    await handover.getByRole('button', { name: 'Copy note' }).click();
    const note = await clipboard(page);
    expect(note).toContain('# Trail from cdn-sync[.]example\n\n> Please block 203[.]0[.]113[.]48.');
    expect(note).toMatch(
      /Domain: `cdn-sync\[\.\]example` · High.*\n- Host: `fin-lt-0412`.*\n- Host: `srv-dc01`/,
    );
    const { objects } = JSON.parse(await saved(handover.getByRole('button', { name: 'STIX 2.1' })));
    expect(objects.flatMap(({ pattern }) => pattern ?? [])).toEqual([
      "[domain-name:value = 'cdn-sync.example']",
    ]);

    const link = new URL(/<(http.*)>/.exec(note)[1]);
    await page.close();
    await world.control('POST', '/clock', { advanceMs: TWO_DAYS });
    const colleague = await browser.newPage();
    await colleague.clock.install({ time: START + TWO_DAYS });
    await world.open(link.pathname + link.search, colleague);
    await expect(
      colleague.getByRole('navigation', { name: 'Trail' }).getByRole('listitem'),
    ).toHaveText(['cdn-sync.example', 'fin-lt-0412', 'srv-dc01']);
    await expect(rowsOf(colleague)).toHaveCount(14);
    await typeInto(searchBox(colleague), 'fin-lt-0412');
    await searchBox(colleague).press('Enter');
    await expect(colleague.getByRole('tab', { name: 'Host' })).toBeVisible();
    const period = await lastPeriod(world, 'listAlerts');
    expect(period.to - period.from).toBe(7 * 24 * 3_600);
    expect(await lastPeriod(world, 'search')).toEqual(period);
    await colleague.close();
  },
);

test('search reads an indicator in any spelling, seen or not', async ({ page, world, drawer }) => {
  const reading = page.getByRole('group', { name: 'Read as' });
  async function search(text) {
    await searchBox(page).fill(text);
    await searchBox(page).press('Enter');
  }
  await world.open('/workbench?open=ip:2001:DB8:0:0::7');
  await expect(drawer.getByRole('heading', { name: '2001:db8::7' })).toBeVisible();

  await search('hxxps://pay[.]example/invoice/8841?ref=overdue');
  await expect(reading).toContainText('URLhttps://pay.example/invoice/8841?ref=overdue');
  await expect(rowsOf(page).first()).toContainText('https://pay.example/invoice/8841?ref=overdue');

  await search(' "MÜNCHEN[.]example" ');
  await expect(reading).toContainText('münchen.example (xn--mnchen-3ya.example)');
  await reading.getByRole('link', { name: 'Open profile' }).click();
  await expect(drawer).toContainText(/münchen\.example.*xn--mnchen-3ya\.example/);
  await expectAccessible(page);

  await search('203.0.113[.]49');
  await expect(reading).toContainText('Never seen in your company');
  await reading.getByRole('link', { name: 'Open external intelligence' }).click();
  await expect(drawer.getByRole('tab', { selected: true })).toHaveText(/External/);

  await search('(ana[@]cdn-sync-backup[.]example)');
  const ownDomain = reading.getByRole('link', { name: 'Open its domain' });
  await expect(ownDomain).toHaveAttribute(
    'href',
    /domain%3Acdn-sync-backup\.example.*tab=external/,
  );

  await search('10.99.0.1');
  await expect(reading).toContainText('Never seen in your company');
  await expect(reading.getByRole('link')).toHaveCount(0);

  const awkward = 'a/b?x=1&y=5%#z';
  await search(awkward);
  await expect(page.getByText(`For “${awkward}”`)).toBeVisible();
  const address = page.url();
  await page.reload();
  await expect(searchBox(page)).toHaveValue(awkward);
  await world.open(address.slice(new URL(address).origin.length));
  await expect(page.getByText(`For “${awkward}”`)).toBeVisible();
});

test(
  'a lookup takes lists and files up to its limits, and survives a failure',
  { tag: '@slow' },
  async ({ page, world }) => {
    const addresses = (count) =>
      Array.from({ length: count }, (_, n) => `172.31.${n >> 8}.${n & 255}`);
    await world.addRule({ operation: 'lookUpIndicators', status: 500, times: 1 });
    await world.open('/workbench');
    await paste(page, ['unseen.example', ...addresses(36), ...addresses(3)].join('\n'));
    await expect(page.getByText('The lookup failed')).toBeVisible();
    await expect(page.getByLabel('Report, list or table')).toHaveValue(/^unseen\.example\n/);
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Retry' }).click();
    await expect(rowsOf(page)).toHaveText(Array(37).fill(/Not seen/));
    await page.keyboard.press('j');
    await expect(page.getByRole('dialog').getByRole('tab', { selected: true })).toHaveText(
      'Basic info',
    );

    await dropFile(page.getByRole('search'), 'many.txt', addresses(5_001).join('\n'));
    await expect(page.getByText('This holds more than 5,000 indicators')).toBeVisible();
    await dropFile(page.getByRole('heading', { level: 1 }), 'big.txt', 'x'.repeat(2 ** 20 + 1));
    await expect(page.getByText('This is more than 1 MB')).toBeVisible();
    await expect(page.getByLabel('Report, list or table')).toHaveValue(/^unseen\.example\n/);

    const csv = ['Blocklist;;', 'value;note', ...addresses(4_999), 'cdn-sync[.]example;lure'];
    await page.locator('input[type=file]').setInputFiles({
      name: 'list.csv',
      mimeType: 'text/csv',
      buffer: Buffer.from(csv.join('\r\n')),
    });
    await expect(page.getByText('1 of 5,000 indicators seen')).toBeVisible();
    await page.reload();
    await page.getByRole('button', { name: 'Handover' }).click();
    const lines = (await saved(page.getByRole('button', { name: 'Save as CSV' })))
      .trim()
      .split('\r\n');
    expect(lines).toHaveLength(5_001);
    expect(lines[1]).toMatch(/^"Domain","cdn-sync\.example",.*"Yes"/);
  },
);

test.describe('in a company with awkward names', () => {
  test.use({ scenario: 'long-text' });

  test('an export holds every matching row as inert text, or nothing', async ({ page, world }) => {
    const exportButton = page.getByRole('button', { name: 'Export', exact: true });
    await world.open('/app/search');
    await expect(page.getByText(/^1–50 of \d,\d{3}$/)).toBeVisible();

    // Pages overlap by one row.
    const secondPage = { operation: 'search', when: { query: { offset: 999 } }, times: 1 };
    await world.addRule({ ...secondPage, fault: 'hang' });
    await exportButton.click();
    await expect(page.getByText(/^1,000 of [\d,]+ rows$/)).toBeVisible();
    await page.getByRole('button', { name: 'Cancel export' }).click();
    await world.addRule({ ...secondPage, status: 500 });
    await exportButton.click();
    await expect(page.getByText('no file was saved')).toBeVisible();

    const csv = await saved(exportButton);
    const total = (await page.getByText(/^1–50 of/).textContent()).split(' ').at(-1);
    await expect(page.getByText(`Exported ${total} rows`)).toBeVisible();
    expect(csv).toContain(`\r\n"'=SUM(1)","File",`);
    expect(csv).toContain('\r\n"<img src=x>","File",');
  });
});

test('alerts are exported as filtered, and one is handed over', async ({ page, world, drawer }) => {
  await world.open('/workbench?severity=high');
  const [, ...alerts] = (await saved(page.getByRole('button', { name: 'Export' })))
    .trim()
    .split('\r\n');
  await expect(rowsOf(page)).toHaveCount(alerts.length);
  expect(alerts.filter((line) => !line.includes('"High"'))).toEqual([]);

  await world.open('/workbench/WB-9001');
  await page.getByRole('button', { name: 'Handover' }).click();
  const note = await saved(page.getByRole('button', { name: 'Save as Markdown' }));
  expect(note).toMatch(/^# WB-9001: .*loader from cdn-sync\[\.\]example.*- Host: `fin-lt-0412`/s);

  await world.open('/workbench?open=host:retired&open=host:srv-dc01');
  await drawer.getByRole('button', { name: 'Handover' }).click();
  const csv = await saved(page.getByRole('button', { name: 'Save as CSV' }));
  expect(csv).toMatch(/"retired","No".*"srv-dc01",.*"Yes"/s);
});
