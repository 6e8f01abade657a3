import { drawerLink } from './support/drawer';
import { expectSockets, openLive, passOnPlatform, signInAsBefore } from './support/live';
import { pick } from './support/select';
import { expect, test } from './support/test';

const ALERT = '/ui/ext/v1/alerts/WB-9002';
const SLOW = { tag: '@slow' };

const picker = (page) => page.getByRole('button', { name: 'Period:' });
const rowsOf = (page) => page.getByRole('main').getByRole('row');
const news = (id) => ({
  type: 'relay',
  event: { app: 'workbench', type: 'alert', subtype: 'updated', data: { id } },
});

async function closeAlert(world) {
  const { version } = await world.call('GET', ALERT);
  await world.call('PATCH', ALERT, { version, status: 'closed' });
}

test('a channel that is down says so, and the list catches up after it', async ({
  page,
  world,
}) => {
  const notice = page.getByText('Live updates have stopped.');
  await openLive(world, '/workbench?keyword=WB-9002');
  await expect(rowsOf(page)).toHaveCount(2);
  await expect(page.getByText(/^Matching the filters: 1 in this period/)).toBeVisible();

  await world.control('POST', '/sockets', { action: 'refuse' });
  await expect(async () => {
    await page.clock.fastForward(3_000);
    await expect(notice).toBeVisible({ timeout: 500 });
  }).toPass();
  await closeAlert(world);
  await world.control('POST', '/sockets', { action: 'accept' });
  await expect(async () => {
    await page.clock.fastForward(6_000);
    await expect(notice).toBeHidden({ timeout: 500 });
  }).toPass();
  await expect(rowsOf(page).last()).toContainText('Closed');
});

test('a burst of messages about the open alert costs few calls', SLOW, async ({ page, world }) => {
  await openLive(world, '/workbench/WB-9002');
  await expect(page.getByRole('list', { name: 'Timeline' })).toBeVisible();
  await Promise.all(Array.from({ length: 500 }, () => world.push(news('WB-9002'))));
  await closeAlert(world);
  await expect(page.getByRole('region', { name: 'Triage' })).toContainText('Closed');
  expect((await world.calls('getAlert')).length).toBeLessThan(50);
});

test('rows that could not be renewed stay, and say so', SLOW, async ({ page, world }) => {
  await openLive(world, '/workbench');
  await expect(rowsOf(page)).toHaveCount(51);
  await world.addRule({ operation: 'listAlerts', status: 500, times: 1 });
  await world.push(news('WB-9002'));
  const notice = page.getByRole('status').filter({ hasText: 'This may be out of date' });
  await expect(notice).toContainText('Last read: 25 Dec 2026');
  await expect(rowsOf(page)).toHaveCount(51);
  await notice.getByRole('button', { name: 'Retry' }).click();
  await expect(notice).toBeHidden();
  await expect(page.locator('body')).not.toBeFocused();
});

for (const [path, operation] of [
  ['/workbench', 'listAlerts'],
  ['/app/endpoint-inventory', 'listEndpoints'],
] as const) {
  test(`the old rows of ${path} fade while a filter hangs`, SLOW, async ({ page, world }) => {
    await world.open(path);
    await expect(page.getByText(/^1–50 of/)).toBeVisible();
    await world.addRule({ operation, fault: 'hang' });
    const main = page.getByRole('main');
    await main.getByRole('searchbox').or(main.getByRole('combobox')).fill('srv');
    await page.keyboard.press('Enter');
    await expect(page.getByText('Updating…').last()).toBeVisible();
    await expect(page.getByText(/^1–50 of/)).toBeHidden();
  });
}

test(
  'a host that cannot be read is not called connected',
  SLOW,
  async ({ page, world, drawer }) => {
    const notice = drawer.getByText('last IP and last user could not be read');
    await world.addRule({ operation: 'getHost', status: 500, times: 1 });
    await openLive(world, drawerLink(await world.object('host', 'fin-lt-0412')));
    await expect(notice).toBeVisible();
    await drawer.getByRole('button', { name: 'Retry' }).click();
    await expect(drawer.getByText('Connected')).toBeVisible();

    await world.addRule({ operation: 'getHost', status: 500 });
    await page.evaluate(() => dispatchEvent(new Event('offline')));
    await expect(notice).toBeVisible();
    await expect(drawer.getByText('Connected')).toBeHidden();
  },
);

test("a dashboard tile is read again with its band's list", SLOW, async ({ page, world }) => {
  await world.open('/dashboard');
  const tile = page.getByRole('link', { name: /^Low/ });
  await expect(tile).toContainText(/\d\d\d/);
  await world.addRule({ operation: 'getRiskOverview', patch: { bands: { low: 443 } } });
  await tile.click();
  await expect(tile).toContainText('443');
});

test.describe('with an idle limit', () => {
  test.use({ scenario: { timeouts: { idleMs: 15 * 60_000 } } });

  test('a preset rolls on after a time-out and a new sign-in', SLOW, async ({ page, world }) => {
    await openLive(world, '/workbench');
    await picker(page).click();
    await page.getByRole('button', { name: 'Last 24 hours' }).click();
    await expect(page).toHaveURL(/to=/);
    await passOnPlatform(world, 2 * 3_600_000);
    await page.getByRole('button', { name: /^Sign in/ }).click();
    await signInAsBefore(page);
    await expect(picker(page)).toHaveText('Last 24 hours');
    await expect(page).toHaveURL(new RegExp(`to=${Date.parse('2026-12-25T15:35Z') / 1000}`));
  });
});

test('a bookmark of a preset says that it is over', SLOW, async ({ page, world }) => {
  const to = Date.parse('2026-12-20T00:00Z') / 1000;
  await world.open(`/workbench?from=${to - 86_400}&to=${to}`);
  await expect(page.getByText('later alerts are left out')).toBeVisible();
  await page.getByRole('button', { name: 'Show: Last 24 hours' }).click();
  await expect(picker(page)).toHaveText('Last 24 hours');
  await expect(page.getByText('later alerts are left out')).toBeHidden();
});

test.describe('a second tab', SLOW, () => {
  const alerts = [{ pid: 'outage', type: 'info', title: 'Maintenance tonight' }];
  test.use({ scenario: { banners: { license: [], alerts } } });

  test('follows the banner, theme, zone and language', async ({ page, context, world }) => {
    await openLive(world, '/admin/timezone');
    const other = await context.newPage();
    await other.goto('/workbench/WB-9002');
    await expectSockets(world, 2);
    await other.getByRole('textbox', { name: 'New note' }).fill('Half a thought');

    const banner = (tab) => tab.getByRole('status').filter({ hasText: 'Maintenance tonight' });
    await expect(banner(other)).toBeVisible();
    await banner(page).getByRole('button').click();
    await expect(banner(other)).toBeHidden();

    await page.keyboard.press('ControlOrMeta+k');
    await page.getByRole('option', { name: 'Theme: dark' }).click();
    await expect(other.locator('html')).toHaveAttribute('data-theme', 'dark');

    await pick(page, 'Time zone', 'Berlin, Europe');
    await page.getByRole('button', { name: 'Save' }).click();
    await expect(other.getByRole('button', { name: /^Server time: .*UTC\+01:00/ })).toBeVisible();

    await page.getByRole('button', { name: 'User menu' }).click();
    await page.getByRole('menuitem', { name: 'Language' }).click();
    await page.getByRole('radio', { name: 'Deutsch' }).check();
    await page.getByRole('button', { name: 'Save' }).last().click();
    await expect(other.getByRole('textbox', { name: 'Neue Notiz' })).toHaveValue('Half a thought');
  });
});

test(
  "a host's new tag reaches the inventory in every tab",
  SLOW,
  async ({ page, context, world, drawer }) => {
    const host = await world.object('host');
    await openLive(world, drawerLink(host, { tab: 'tags' }));
    const other = await context.newPage();
    await other.goto('/app/endpoint-inventory?tagLabel=Case&tagValue=IR-77');
    await expectSockets(world, 2);
    await expect(other.getByRole('group', { name: 'Endpoint inventory' })).toHaveAttribute(
      'aria-busy',
      'false',
    );

    await drawer.getByRole('button', { name: 'Edit', exact: true }).click();
    const editor = page.getByRole('dialog', { name: /^Edit/ });
    await editor.getByRole('button', { name: 'Add a tag' }).click();
    await editor
      .getByLabel(/^Label/)
      .last()
      .fill('Case');
    await editor
      .getByLabel(/^Value/)
      .last()
      .fill('IR-77');
    await editor.getByRole('button', { name: 'Save' }).click();
    await expect(other.getByRole('link', { name: host.name })).toBeVisible();
  },
);
