import { expectAccessible } from './support/accessibility';
import { openLive, pushGathered } from './support/live';
import { pick } from './support/select';
import { expect, test } from './support/test';
import { typeInto } from './support/typing';

const ALERT = '/ui/ext/v1/alerts/WB-9002';

test('filter, sort and page the alerts, and reload onto the same rows', async ({ page, world }) => {
  await world.open('/workbench');
  const rows = page.getByRole('table', { name: 'Alerts' }).getByRole('row');
  await expect(rows.nth(1)).toContainText('Credential dumping after phishing macro');
  await page.getByRole('button', { name: 'Next page' }).click();
  await expect(page.getByText(/^51–100 of/)).toBeVisible();

  await page.getByRole('button', { name: 'Severity' }).click();
  await page.getByRole('option', { name: 'High' }).click();
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Score' }).click();
  const filter = page.getByRole('combobox', { name: 'Filter alerts' });
  await filter.fill('"movement over"');
  await filter.press('Enter');
  await expect(page).toHaveURL(/severity=high&sort=score&order=asc&q=%22movement\+over%22$/);
  await page.reload();
  await expect(rows.last()).toContainText('Lateral movement over SMB');

  await page.goto('/workbench?q=lateral&keyword=nothing+like+this');
  await expect(page.getByRole('button', { name: 'Text: nothing like this' })).toBeVisible();
  await expect(page.getByText('looks only at an alert’s name, ID and main object')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Search for this text' })).toHaveAttribute(
    'href',
    /global-search.*keyword=nothing/,
  );
  await page.getByRole('button', { name: 'Clear the filters' }).click();
  await expect(rows).toHaveCount(51);
  await expect(filter).toHaveValue('');
});

test('a bar of the chart narrows the period to the seconds that it counts', async ({
  page,
  world,
}) => {
  const [from, to] = ['2026-12-23T00:00Z', '2026-12-25T00:00Z'].map(
    (iso) => Date.parse(iso) / 1000,
  );
  await world.open(`/workbench?from=${from}&to=${to}`);
  const bars = page.getByRole('slider', { name: 'Alerts over time' });
  await bars.press('Home');
  await bars.press('Enter');
  await expect(page).toHaveURL(new RegExp(`from=${from}&to=${from + 3599}$`));
});

test('two ticks in one frame both count', async ({ page, world }) => {
  await world.open('/workbench');
  await page.getByRole('button', { name: 'Severity' }).click();
  await expect(page.getByRole('option')).toHaveCount(3);
  await page.getByRole('option').evaluateAll(async ([high, medium]) => {
    high.click();
    await Promise.resolve();
    medium.click();
  });
  await expect(page).toHaveURL(/severity=high&severity=medium$/);
});

test('a new alert waits while the pointer is over the rows', async ({ page, world }) => {
  await openLive(world, '/workbench?status=closed');
  const first = page.getByRole('table', { name: 'Alerts' }).getByRole('row').nth(1);
  await expect(first).toContainText(/True positive|Benign|False positive/);
  const before = await first.getByRole('link').first().innerText();
  await first.hover();

  const { version } = await world.call('GET', ALERT);
  await world.call('PATCH', ALERT, { version, status: 'closed' });
  const news = { type: 'relay', event: { app: 'workbench', type: 'alert', subtype: 'created' } };
  await pushGathered(page, world, news, () => page.getByText('1 new alert shows when').isVisible());
  await expect(first).toContainText(before);
  await page.mouse.move(0, 0);
  await expect(first).toContainText('Lateral movement over SMB');
});

test(
  'triage an alert: its objects, a conflict, and a note that fails to save',
  { tag: '@main' },
  async ({ page, world, drawer }) => {
    await world.open('/workbench');
    await page.getByRole('link', { name: 'Lateral movement over SMB' }).click();
    await expect(page.getByRole('list', { name: 'Timeline' })).toContainText('srv-dc01');
    await expectAccessible(page);
    await page
      .getByRole('group', { name: 'Objects' })
      .getByRole('link', { name: 'srv-dc01' })
      .click();
    await expect(drawer).toContainText('Critical asset');
    // Another box may come to lie under the pointer, and be fetched ahead.
    const { id } = await world.object('host', 'srv-dc01');
    const riskCalls = await world.calls('getWorkbenchAssetRisk');
    expect(riskCalls.filter(({ url }) => url.endsWith(id))).toHaveLength(1);
    expect(await world.calls('getAssetRisk')).toEqual([]);

    await pick(page, 'Owner', 'Priya Raman');
    await expect.poll(async () => (await world.call('GET', ALERT)).owner?.name).toBe('Priya Raman');
    // The colleague saves while our change is on its way; any sooner, it would arrive live.
    const { version } = await world.call('GET', ALERT);
    let colleague;
    await page.route(`**${ALERT}`, async (route) => {
      if (route.request().method() === 'PATCH')
        await (colleague ??= world.call('PATCH', ALERT, { version, status: 'closed' }));
      await route.continue();
    });
    await pick(page, 'Status', 'In progress');
    await expect(page.getByText('The status is now Closed')).toBeVisible();
    expect((await world.call('GET', ALERT)).status).toBe('closed');
    await page.getByRole('button', { name: 'Apply my change anyway' }).click();
    await expect.poll(async () => (await world.call('GET', ALERT)).status).toBe('in_progress');

    await world.addRule({ operation: 'addAlertNote', status: 500, times: 1 });
    const note = page.getByRole('textbox', { name: 'New note' });
    await typeInto(note, 'Reset <b>svc-backup</b>');
    await page.getByRole('button', { name: 'Add note' }).click();
    await expect(page.getByText('The note was not saved')).toBeVisible();
    await page.getByRole('button', { name: 'Add note' }).click();
    await expect(page.getByRole('article').last()).toContainText('Reset <b>svc-backup</b>');
    await expect(note).toHaveValue('');
  },
);

test('a choice made during a slow save is saved after it', async ({ page, world }) => {
  let letThrough;
  const bothChosen = new Promise((resolve) => (letThrough = resolve));
  await page.route(`**${ALERT}`, async (route) => {
    if (route.request().method() === 'PATCH') await bothChosen;
    await route.continue();
  });
  await world.open('/workbench/WB-9002');
  await pick(page, 'Owner', 'Priya Raman');
  await pick(page, 'Status', 'Closed');
  letThrough();
  await expect
    .poll(() => world.call('GET', ALERT))
    .toMatchObject({ status: 'closed', owner: { name: 'Priya Raman' } });
});

test("a hover fetches a host's risk through its alert, and Back finds its page", async ({
  page,
  world,
}) => {
  await world.open('/workbench');
  await page.getByRole('link', { name: 'fin-lt-0412' }).first().hover();
  await expect.poll(async () => (await world.calls('getWorkbenchAssetRisk')).length).toBe(1);

  await page.goto('/workbench?page=3');
  await expect(page.getByText(/^101–150 of/)).toBeVisible();
  await page.getByRole('button', { name: 'Severity' }).click();
  await page.getByRole('option', { name: 'High' }).click();
  await expect(page).toHaveURL(/severity=high/);
  await page.reload();
  await expect(page.getByText(/^1–\d+ of/)).toBeVisible();
  await page.goBack();
  await expect(page.getByText(/^101–150 of/)).toBeVisible();
});

test.describe('an empty world', () => {
  test.use({ scenario: 'empty' });

  test('says why there is nothing, and recovers from a failure', async ({ page, world }) => {
    await world.addRule({ operation: 'listAlerts', fault: 'malformed', times: 1 });
    await world.open('/workbench');
    await page.getByRole('button', { name: 'Retry' }).click();
    await expect(page.getByText('No alerts in this period')).toBeVisible();
    await page.goto('/workbench/WB-1');
    await expect(page.getByText('The platform has no alert "WB-1"')).toBeVisible();
  });
});
