import { text } from 'node:stream/consumers';
import Papa from 'papaparse';
import { expect, test } from './support/test';

const SLOW = { tag: '@slow' };
const AWKWARD = '=SUM(1) <img src=x> [a](https://pay.example/x)';

async function save(page, format) {
  const saved = page.waitForEvent('download');
  await page.getByRole('button', { name: `Save as ${format}` }).click();
  return text(await (await saved).createReadStream());
}

test(
  'what people write stays text in every format of the report',
  SLOW,
  async ({ page, world, expectedErrors }) => {
    // The preview's frame runs no script, not even the one that sets the tests' clock.
    expectedErrors.push(/Blocked script execution in 'about:srcdoc'/);
    await world.call('POST', '/ui/ext/v1/cases/CASE-3/entries', {
      time: 1_700_000_000_000,
      text: AWKWARD,
    });
    await world.open('/app/acl/case/CASE-3');
    await page.getByRole('button', { name: 'Report' }).click();

    expect(await save(page, 'HTML')).toContain(
      '=SUM(1) &lt;img src=x&gt; [a](hxxps://pay[.]example/x)',
    );
    await expect(page.getByRole('dialog')).toContainText('Saved the report');
    expect(await save(page, 'Markdown')).toContain(
      '=SUM(1) \\<img src=x> [a]\\(hxxps://pay[.]example/x)',
    );
    const { data: rows } = Papa.parse(await save(page, 'Timesketch CSV'), { header: true });
    expect(rows).toContainEqual(
      expect.objectContaining({ message: `'${AWKWARD}`, data_type: 'parapet:entry' }),
    );
    expect(rows).toContainEqual(expect.objectContaining({ timestamp_desc: 'Not covered' }));

    const { objects } = JSON.parse(await save(page, 'STIX 2.1'));
    const [report] = objects.filter(({ type }) => type === 'report');
    expect(report.description).toContain('Not covered');
    expect(objects.filter(({ type }) => type === 'indicator')).toHaveLength(2);
    expect(objects.map(({ id }) => id)).toEqual(expect.arrayContaining(report.object_refs));
  },
);

test(
  'a suggestion that a colleague has just accepted leads to their case',
  SLOW,
  async ({ page, world }) => {
    await world.open('/app/acl/case/suggestions');
    await page.getByRole('button', { name: 'Why these belong together' }).first().click();
    await expect(page.getByRole('row', { name: /Lateral movement/ })).toContainText('Same account');
    await page.route('**/incidents/accept', async (route) => {
      const alertIds = ['WB-9001', 'WB-9002', 'WB-9003'];
      await world.call('POST', '/ui/ext/v1/incidents/accept', { name: 'Theirs', alertIds });
      await route.continue();
    });
    await page.getByRole('button', { name: 'Make a case' }).first().click();
    await expect(page.getByText('This incident is already in CASE-4')).toBeVisible();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Theirs');
  },
);

test(
  'the shift summary is copied with what was closed and why',
  SLOW,
  async ({ page, context, world }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await world.open('/app/acl/case/shift');
    await expect(page.getByText('No case was closed in this period.')).toBeVisible();
    await page.getByRole('radio', { name: '7 days' }).click();
    await expect(page.getByRole('heading', { name: 'Closed cases (1)' })).toBeVisible();
    await page.getByRole('button', { name: 'Copy as text' }).click();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    expect(copied).toMatch(/Priya Raman \(\d+\)\n- 1 × Credential dumping/);
    expect(copied).toContain('Reason: Blocked at the source.');
    expect(copied).toContain('Planned work');
  },
);
