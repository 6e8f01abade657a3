import { clipboard, drawerLink, openTab, row } from './support/drawer';
import { expectCalls } from './support/live';
import { expect, test } from './support/test';

const NEW_URL = { kind: 'url', id: 'https://example.com/?q=a' };

test('an email with no subject, 20,000 recipients and markup in its names', async ({
  page,
  world,
  drawer,
}) => {
  const mailToAddresses = Array.from({ length: 20_000 }, (_, n) => `user${n}@corp.example`);
  const mailAttachments = [{ attachmentFileName: '<img src=x>', attachmentSha1: 'a'.repeat(40) }];
  await world.addRule({
    operation: 'getEmail',
    patch: { mailToAddresses, mailAttachments, mailMsgSubject: [''], riskLevel: 'odd' },
  });
  await world.open(drawerLink(await world.object('email')));
  await expect(row(drawer, 'Risk level')).toHaveText('Unknown');
  await expect(drawer.getByRole('heading', { level: 2 })).toHaveText(/\S/);
  await expect(row(drawer, 'Subject')).toHaveText('–');
  await expect(drawer.getByRole('link', { name: '<img src=x>' })).toBeVisible();

  const recipients = row(drawer, 'Recipients (20,000)');
  await expect(recipients.getByRole('listitem')).toHaveCount(10);
  await recipients.getByRole('button', { name: 'Show more (19,990)' }).click();
  await recipients.getByText('user3@corp.example').hover();
  await page.mouse.wheel(0, 10_000_000);
  await expect(recipients.getByText('user19999@corp.example')).toBeVisible();
  expect(await recipients.getByRole('listitem').count()).toBeLessThan(100);
  await recipients.getByRole('button', { name: 'Show less' }).click();

  await drawer.getByRole('button', { name: 'Show headers' }).click();
  await expect(page.getByRole('dialog', { name: 'Headers' })).toHaveCSS('width', '900px');
});

test('an email leads to each type of protection policy', async ({ page, world, drawer }) => {
  await world.open(drawerLink(await world.object('email')));
  const rows = page.getByRole('main').locator('tbody').getByRole('row');
  for (const [type, other] of [
    ['Threat protection', 'Data loss prevention'],
    ['Data loss prevention', 'Threat protection'],
  ]) {
    await drawer.getByRole('link', { name: `Open the ${type} policies` }).click();
    await expect(rows.first()).toContainText(type);
    await expect(rows.filter({ hasText: other })).toHaveCount(0);
    await page.goBack();
  }
});

test(
  'a URL goes through the sandbox, from submitted to done',
  { tag: '@slow' },
  async ({ world, drawer }) => {
    await world.open(drawerLink(NEW_URL, { tab: 'sandbox' }));
    await drawer.getByRole('button', { name: 'Submit to sandbox' }).click();
    await expect(drawer).toContainText('Analysis in progress');
    await world.advance(4 * 60_000);
    await expect(row(drawer, 'Completed')).toContainText('25 Dec 2026');
    const [first] = await world.calls('getSandboxResult');
    expect(JSON.parse(first.requestBody)).toEqual({
      objectType: 'url',
      searchId: 'aHR0cHM6Ly9leGFtcGxlLmNvbS8_cT1h',
      lang: 'en',
    });
  },
);

test('polling stops after five minutes, and a domain cannot be submitted', async ({
  page,
  world,
  drawer,
}) => {
  await world.addRule({ operation: 'getSandboxResult', times: 1, body: { status: 'notFound' } });
  await world.open(drawerLink({ kind: 'domain', id: 'new.example' }, { tab: 'sandbox' }));
  await expect(drawer).toContainText('Not analysed');
  await expect(drawer.getByRole('button', { name: 'Submit to sandbox' })).toHaveCount(0);

  await world.addRule({ operation: 'getSandboxResult', body: { status: 'processing' } });
  await page.reload();
  await expect(drawer).toContainText('Analysis in progress');
  await world.advance(5 * 60_000);
  await drawer.getByRole('button', { name: 'Check again' }).click();
  await expect(drawer).toContainText('appears here by itself');
});

test('external intelligence: its errors, refresh, and a report with gaps', async ({
  world,
  drawer,
}) => {
  const operation = 'getExternalReport';
  const refresh = () => drawer.getByRole('button', { name: 'Refresh' }).click();
  await world.open(
    drawerLink(
      { kind: 'url', id: `https://münchen.example/${'ä'.repeat(600)}` },
      { tab: 'external' },
    ),
  );
  await expect(drawer).toContainText('has no report on this indicator');

  for (const [failure, message] of [
    [{ status: 400, code: 400401 }, 'rejected the company'],
    [{ status: 400, code: 400429 }, 'quota is used up'],
    [{ status: 500 }, 'Something went wrong'],
  ]) {
    await world.addRule({ operation, times: 1, ...failure });
    await refresh();
    await expect(drawer.getByRole('alert')).toContainText(message);
  }

  const attributes = {
    last_analysis_stats: { malicious: 3, harmless: 7, timeout: 5 },
    last_http_response_code: 404,
  };
  await world.addRule({ operation, body: { data: { queryDate: 1_798_000_000, attributes } } });
  await refresh();
  await expect(drawer).toContainText('3/10');
  await expect(row(drawer, 'Last analysis')).toHaveText('–');
  await expect(row(drawer, 'Last HTTP response')).toHaveText('404');
  const refreshes = (await world.calls(operation)).map((call) => call.url.at(-1));
  expect(refreshes).toEqual(['0', '1', '1', '1', '1']);
});

test('only Refresh asks the outside service again, and its failure keeps the report', async ({
  world,
  drawer,
}) => {
  const operation = 'getExternalReport';
  const refresh = () => drawer.getByRole('button', { name: 'Refresh' }).click();
  async function leaveAndReturn() {
    await openTab(drawer, 'Basic info');
    await expect(row(drawer, 'Object name')).toBeVisible();
    await openTab(drawer, 'External intelligence');
  }

  await world.addRule({ operation, times: 1, fault: 'hang' });
  await world.open(drawerLink({ kind: 'domain', id: 'cdn-sync.example' }, { tab: 'external' }));
  await expectCalls(world, operation, 1);
  await leaveAndReturn();
  await world.advance(30_000);
  await expect(drawer.getByRole('alert')).toContainText('The external lookup failed');
  await leaveAndReturn();
  await refresh();
  await expect(row(drawer, 'Registrar')).toBeVisible();

  await world.addRule({ operation, times: 1, status: 400, code: 400429 });
  await refresh();
  await expect(drawer.getByRole('alert')).toContainText('quota is used up');
  await leaveAndReturn();
  await expect(drawer.getByRole('alert')).toContainText('this is the earlier report');
  await expect(row(drawer, 'Registrar')).toBeVisible();
  expect((await world.calls(operation)).map((call) => call.url.at(-1))).toEqual(['0', '1', '1']);
});

test('saving risk settings refreshes everything but the outside report', async ({
  page,
  world,
  drawer,
}) => {
  await world.open(
    drawerLink({ kind: 'domain', id: 'cdn-sync.example' }, { tab: 'external' }, '/dashboard'),
  );
  await expect(row(drawer, 'Registrar')).toBeVisible();
  await page.getByRole('button', { name: 'Data sources' }).click();
  await page.getByRole('switch', { name: 'Hosts' }).uncheck();
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page).not.toHaveURL(/configData/);
  expect(await world.calls('getDomain')).toHaveLength(2);
  expect(await world.calls('getExternalReport')).toHaveLength(1);
});

test('the activity chart marks its peak hour', async ({ page, world, drawer }) => {
  const noon = Date.UTC(2026, 11, 24, 12) / 1000;
  const activityHistory = [3, 1200, 9].map((count, n) => ({ time: noon + n * 3600, count }));
  await world.addRule({
    operation: 'getDomain',
    patch: { activityHistory, peakHourTime: noon + 3600, peakHourActivities: 1200 },
  });
  await world.open(drawerLink(await world.object('domain'), { tab: 'activity' }));
  await expect(row(drawer, 'Peak hour')).toHaveText('24 Dec 2026, 13:00:00 (1,200)');

  await expect(drawer.getByRole('img', { name: /^Connections/ }).locator('svg')).toBeVisible();
  const cursor = drawer.getByRole('slider');
  await cursor.focus();
  await expect(cursor).not.toHaveAttribute('aria-valuetext', /Peak hour/);
  await cursor.press('ArrowLeft');
  await expect(page.getByText('24 Dec 2026, 13:00:00 · Peak hour')).toBeVisible();
});

test('values that the console does not know, and an analysis of nothing', async ({
  page,
  world,
  drawer,
}) => {
  const epp_features = [{ name: 'memory_guard', status: 'enabled' }];
  await world.addRule({
    operation: 'getHost',
    offContract: true,
    patch: {
      type: 'kiosk',
      os: { platform: 'plan9' },
      endpoint_connectivity: 'asleep',
      agent_ksp_version: '',
      epp_features,
    },
  });
  await world.open(drawerLink(await world.object('host'), { tab: 'basic' }));
  await expect(row(drawer, 'Type')).toHaveText('–');
  await expect(row(drawer, 'Connectivity')).toHaveText('asleep');
  await expect(row(drawer, 'Agent kernel module')).toHaveText('–');
  await openTab(drawer, 'Policy and status');
  await expect(row(drawer, 'memory_guard')).toHaveText('Enabled');

  await world.addRule({
    operation: 'getSandboxResult',
    offContract: true,
    body: { status: 'done', riskLevel: 'severe' },
  });
  await page.goto(drawerLink(NEW_URL, { tab: 'sandbox' }));
  await expect(row(drawer, 'Risk level')).toHaveText('–');

  await world.addRule({ operation: 'getArtifactAnalysis', body: { status: 'done' } });
  await page.goto(drawerLink(await world.object('process')));
  await expect(drawer).toContainText('Not analysed');
});

test('an internal address has no external tab, and shows its connection', async ({
  world,
  drawer,
}) => {
  await world.open(drawerLink({ kind: 'ip', id: '10.20.4.112' }, { port: '445', protocol: 'SMB' }));
  await expect(row(drawer, 'Port')).toHaveText('445');
  await expect(drawer.getByRole('tab')).toHaveText(['Basic info', 'Activity history']);
});

test('container secrets stay masked until revealed', async ({ world, drawer }) => {
  await world.addRule({
    operation: 'getContainer',
    patch: { env: [{ name: 'KEY', value: 'hunter2' }] },
  });
  await world.open(drawerLink(await world.object('container'), { raw: '1' }));
  await expect(drawer).toContainText('"KEY"');
  await expect(drawer).not.toContainText('hunter2');
  await drawer.getByRole('button', { name: 'Raw JSON' }).click();
  await drawer.getByRole('button', { name: 'Reveal values' }).click();
  await expect(drawer).toContainText('hunter2');
});

test('a file shows its content in hex', async ({ world, drawer }) => {
  await world.open(drawerLink(await world.object('file', 'diag64.exe'), { tab: 'capability' }));
  await expect(drawer).toContainText(/00000000\s+4D 5A/i);
  await drawer.getByRole('button', { name: 'Show a longer sample' }).click();
  await expect(drawer).toContainText('00000200');
});

test('an object group: its menu by mouse and keyboard, and the lineage of a file', async ({
  page,
  world,
  drawer,
}) => {
  await world.open(drawerLink(await world.object('group')));
  await expect(drawer).toContainText('Object Group Details');
  await expect(drawer).toHaveCSS('width', '500px');
  const file = drawer
    .getByRole('list', { name: /^Sensitive files/ })
    .getByRole('link')
    .first();
  await file.click({ button: 'right' });
  await expect(page.getByRole('menuitem')).toHaveText([
    'Show detailed profile',
    'Copy to clipboard',
    'Check data lineage',
    'New search',
  ]);
  await page.getByRole('menuitem', { name: 'Copy to clipboard' }).click();
  expect(await clipboard(page)).toBe(await file.innerText());

  await page.mouse.move(0, 0);
  await file.press('Shift+F10');
  await expect(page.getByRole('menu')).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await expect(page.getByRole('menu')).toHaveAttribute('aria-activedescendant', /_0$/);
  await page.keyboard.press('Enter');
  await openTab(drawer, 'Sensitive data');
  await expect(row(drawer, 'OS user')).toContainText('r.novak');
  expect(await world.calls('getLineageEntries')).toEqual([]);
  await drawer.getByText('Original file names').click();
  await expect.poll(async () => (await world.calls('getLineageEntries')).length).toBe(1);
  await expect(drawer.getByRole('link', { name: 'Check data lineage' })).toHaveAttribute(
    'href',
    /data-policy\?edgeId=/,
  );
});

test.describe('a read-only user in the UAE', () => {
  test.use({ scenario: { extends: 'read-only', account: { region: 'UAE' } } });

  test('gets no lineage, submission or external lookup', async ({ page, world, drawer }) => {
    await world.open(drawerLink(await world.object('group')));
    await drawer
      .getByRole('list', { name: /^Sensitive files/ })
      .getByRole('link')
      .first()
      .click({ button: 'right' });
    const lineage = page.getByRole('menuitem', { name: 'Check data lineage' });
    await expect(lineage).toBeDisabled();
    await expect(lineage).toContainText('Contact your administrator');

    await page.goto(drawerLink(NEW_URL, { tab: 'sandbox' }));
    await expect(drawer).toContainText('Not analysed');
    await expect(drawer.getByRole('button', { name: 'Submit to sandbox' })).toHaveCount(0);
    await expect(drawer.getByRole('tab')).toHaveText([
      'Basic info',
      'Activity history',
      'Sandbox analysis',
    ]);
  });
});
