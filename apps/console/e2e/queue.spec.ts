import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/test';

const SLOW = { tag: '@slow' };
const ALERTS = '/ui/ext/v1/alerts';
const QUEUE = '/workbench?status=new&status=in_progress&preview=1';
const VERDICTS = { t: 'true_positive', b: 'benign', f: 'false_positive', d: 'duplicate' };

const previewOf = (page) => page.getByRole('region', { name: 'Alert preview' });
const rowsOf = (page) => page.getByRole('table', { name: 'Alerts' }).locator('tr[data-key]');
const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Gives the ids of the rows, once the first of them is previewed. */
async function ready(page) {
  await expect(previewOf(page).getByRole('button', { name: 'Benign' })).toBeVisible();
  return rowsOf(page).evaluateAll((rows) => rows.map((row) => row.dataset.key));
}

async function verdictsOf(world, ids) {
  const { items } = await world.call('GET', `${ALERTS}?limit=1000`);
  return ids.map((id) => items.find((alert) => alert.id === id).verdict);
}

test('30 key presses close 30 alerts', async ({ page, world }) => {
  await world.open('/users/about');
  await page.getByRole('link', { name: 'Workbench' }).click();
  const ids = await ready(page);
  const keys = [...'tbffdbt'.repeat(5).slice(0, 30)];
  for (const key of keys) await page.keyboard.press(key);

  await expect
    .poll(() => verdictsOf(world, ids.slice(0, 31)))
    .toEqual([...keys.map((key) => VERDICTS[key]), undefined]);
  await expect(previewOf(page)).toContainText(ids[30]);
  expect(await world.calls('triageAlerts')).toHaveLength(30);
});

test(
  'keys keep their alerts through a slow answer, a lost one and a colleague',
  SLOW,
  async ({ page, world }) => {
    await world.open(QUEUE);
    const ids = await ready(page);
    await expectAccessible(page);
    let letThrough;
    const held = new Promise((resolve) => (letThrough = resolve));
    await page.route('**/alert-changes', async (route) => {
      if (route.request().postData().includes(ids[0])) await held;
      await route.continue();
    });
    await world.addRule({ operation: 'triageAlerts', fault: 'lost', times: 1 });

    await page.keyboard.press('t');
    const { version } = await world.call('GET', `${ALERTS}/${ids[2]}`);
    const refreshed = page.waitForResponse('**/alerts?*');
    await world.call('PATCH', `${ALERTS}/${ids[2]}`, { version, verdict: 'duplicate' });
    await page.keyboard.press('b');
    await refreshed;
    await page.keyboard.press('f');
    await page.keyboard.press('r');
    await page.keyboard.type('fine, by ticket 7');
    await page.keyboard.press('Enter');
    await page.keyboard.press('b');
    letThrough();

    const missed = page.getByRole('alert');
    await expect(missed).toContainText('2 changes may not have been saved');
    await expect(missed.getByRole('listitem').filter({ hasText: ids[2] })).toContainText(
      'Someone else',
    );
    await button(missed, 'Retry').click();
    await expect(missed).toContainText('1 change was not saved');
    await expect
      .poll(() => verdictsOf(world, ids.slice(0, 5)))
      .toEqual(['true_positive', 'benign', 'duplicate', 'benign', undefined]);
    expect((await world.call('GET', `${ALERTS}/${ids[3]}`)).verdictReason).toBe(
      'fine, by ticket 7',
    );
    expect((await world.call('GET', `${ALERTS}/${ids[1]}/history`)).changes).toHaveLength(1);
  },
);

test(
  'undo walks back through the verdicts, and j, a and the page follow',
  SLOW,
  async ({ page, world }) => {
    await world.open(QUEUE);
    const ids = await ready(page);
    for (const key of 'atbuu') await page.keyboard.press(key);
    await expect(previewOf(page)).toContainText(ids[0]);
    await expect(previewOf(page)).toContainText('· undo');
    expect(await verdictsOf(world, ids.slice(0, 2))).toEqual([undefined, undefined]);
    for (const key of 'djf') await page.keyboard.press(key);
    await expect
      .poll(() => verdictsOf(world, ids.slice(0, 3)))
      .toEqual(['duplicate', undefined, 'false_positive']);

    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(`/workbench/${ids[3]}`);
    await page.getByRole('textbox', { name: 'Reason' }).fill('Seen <b>before</b>');
    await button(page, 'Benign').click();
    await expect(page.getByRole('region', { name: 'History' })).toContainText('Seen <b>before</b>');
    await page
      .getByRole('navigation', { name: /^Breadcrumb/ })
      .getByRole('link')
      .click();
    await expect(page).toHaveURL(QUEUE);
  },
);

test(
  'all that matches is closed in one request, counted truly, and undone',
  SLOW,
  async ({ page, world }) => {
    await world.open('/workbench');
    await page.getByRole('checkbox', { name: 'Select this page' }).check();
    await page.getByRole('button', { name: /^Select all/ }).click();
    const { total } = await world.call('GET', ALERTS);
    await page.getByRole('checkbox', { name: 'Select WB-9001' }).uncheck();
    await world.call('PATCH', `${ALERTS}/WB-9002`, { version: 1, status: 'closed' });
    await button(page, 'Close as').click();
    await page.getByRole('menuitem', { name: 'Duplicate' }).click();

    await expect(page.getByText(`Closed ${total - 2} alerts, of ${total - 1}`)).toBeVisible();
    await expect(rowsOf(page).filter({ hasText: 'Duplicate' })).toHaveCount(48);
    expect(await world.calls('triageAlerts')).toHaveLength(1);
    await world.call('PATCH', `${ALERTS}/WB-10001`, { version: 2, verdict: 'true_positive' });
    await button(page, 'Undo').click();
    await expect(page.getByText(`Restored ${total - 3} alerts, of ${total - 2}`)).toBeVisible();
    expect((await world.call('GET', `${ALERTS}?verdict=duplicate`)).total).toBe(0);
  },
);

test(
  'a query and a group narrow the queue, and a group is assigned',
  SLOW,
  async ({ page, world }) => {
    await world.open('/workbench?status=new&status=in_progress');
    const box = page.getByRole('combobox', { name: 'Filter alerts' });
    await box.fill('tecnique:T1003');
    await box.press('Enter');
    await button(page, 'Use technique').click();
    await expect(rowsOf(page).first()).toContainText('Credential dumping');
    await box.fill('');

    await button(page, 'By host').click();
    await page.getByRole('radio', { name: 'Select the alerts of fin-lt-0412' }).check();
    await expectAccessible(page);
    await button(page, 'Assign').click();
    await page.getByRole('menuitem').first().click();
    await expect(page.getByText(/^Changed the owner of/)).toBeVisible();
    await button(page, 'Mine').click();
    await page.getByRole('cell', { name: 'fin-lt-0412', exact: true }).click();
    await expect(page).toHaveURL(/owner=%40me&group=host%3Afin-lt-0412/);

    await page.getByRole('button', { name: 'Columns' }).click();
    await page.getByRole('option', { name: 'First seen' }).click();
    await page.reload();
    await expect(page.getByRole('columnheader', { name: 'First seen' })).toBeVisible();
    await page.getByRole('checkbox', { name: 'Select WB-9001' }).check();
    await button(page, 'Add to a case').click();
    await expect(page.getByRole('dialog')).toBeVisible();
  },
);

test('a search that only closed alerts answer leads to them', SLOW, async ({ page, world }) => {
  await world.open(QUEUE);
  const [id] = await ready(page);
  await page.keyboard.press('t');
  await expect.poll(() => verdictsOf(world, [id])).toEqual(['true_positive']);

  await world.open(`${QUEUE}&verdict=true_positive&q=${id}`);
  await button(page, 'Show 1 alert with another status or owner').click();
  await expect(rowsOf(page)).toHaveCount(1);
  await expect(previewOf(page)).toContainText(id);
});

test.describe('without the extension', () => {
  test.use({ scenario: 'no-triage' });

  test(
    'the Workbench has its text filter, and nothing of the queue',
    SLOW,
    async ({ page, world }) => {
      await world.open(`${QUEUE}&by=rule`);
      await page.getByRole('searchbox', { name: 'Filter alerts' }).fill('lateral');
      await expect(rowsOf(page).last()).toContainText('Lateral movement over SMB');
      await expect(
        page.getByRole('checkbox').or(previewOf(page)).or(button(page, 'Mine')),
      ).toHaveCount(0);
      await rowsOf(page).last().getByRole('link').first().click();
      await expect(page.getByRole('combobox', { name: 'Status' })).toBeVisible();
      await expect(button(page, 'Benign')).toHaveCount(0);
    },
  );
});
