import { searchBox } from './support/indicators';
import { openLive } from './support/live';
import { pick } from './support/select';
import { expect, test } from './support/test';

const SLOW = { tag: '@slow' };

const row = (page, position) => page.getByRole('main').getByRole('row').nth(position);
const scrolled = (page) => page.getByRole('main').evaluate((main) => main.scrollTop);
const alertIn = (element) => element.getByRole('link').first().getAttribute('href');
const rowOf = (page, href) =>
  page.getByRole('row').filter({ has: page.locator(`a[href="${href}"]`) });

test('after closing an alert, Back goes on with the next', async ({ page, world }) => {
  await world.open('/workbench?status=new&sort=name&order=asc');
  await expect(page.getByText(/^1–\d+ of/)).toBeVisible();
  const [closed, next] = [await alertIn(row(page, 20)), await alertIn(row(page, 21))];
  await page.getByRole('main').evaluate((main) => main.scrollTo(0, 400));
  await row(page, 19).press('j');
  await expect(page).toHaveURL(/open=/);
  await expect(row(page, 20)).toBeFocused();
  // Beside the drawer the head is taller, and the browser scrolls to keep the rows where they are.
  await expect(page.getByRole('dialog').getByRole('heading', { level: 2 })).toBeVisible();
  const left = await scrolled(page);
  expect(left).toBeGreaterThanOrEqual(400);

  await page.keyboard.press('Enter');
  await pick(page, 'Status', 'Closed');
  await expect.poll(async () => (await world.calls('updateAlert')).length).toBe(1);
  await page.mouse.move(0, 0);
  await page.goBack();
  await expect(rowOf(page, next)).toBeFocused();
  await expect(rowOf(page, closed)).toBeHidden();
  expect(await scrolled(page)).toBe(left);
  await page.keyboard.press('j');
  await expect(rowOf(page, next)).toHaveAttribute('aria-current', 'true');
  await page.keyboard.press('j');
  await expect(row(page, 21)).toBeFocused();
});

test('the focus passes on when a colleague takes its row', SLOW, async ({ page, world }) => {
  await openLive(world, '/workbench?status=new');
  await expect(page.getByText(/^1–\d+ of/)).toBeVisible();
  const [taken, next] = [await alertIn(row(page, 5)), await alertIn(row(page, 6))];
  await row(page, 5).focus();
  const path = taken.replace('/workbench', '/ui/ext/v1/alerts');
  const { version } = await world.call('GET', path);
  await world.call('PATCH', path, { version, status: 'in_progress' });
  await expect(rowOf(page, next)).toBeFocused();
});

for (const path of ['/workbench', '/app/endpoint-inventory']) {
  test(`j and k cross the pages of ${path}`, SLOW, async ({ page, world, drawer }) => {
    await world.open(path);
    await expect(page.getByText(/^1–50 of/)).toBeVisible();
    await row(page, 50).press('j');
    await expect(page).toHaveURL(/page=2.*open=/);
    await expect(row(page, 1)).toBeFocused();
    await expect(row(page, 1)).toBeInViewport();
    await expect(row(page, 1)).toHaveAttribute('aria-current', 'true');
    await page.keyboard.press('k');
    await expect(page.getByText(/^1–50 of/)).toBeVisible();
    await expect(row(page, 50)).toHaveAttribute('aria-current', 'true');

    await page.keyboard.press('Tab');
    await expect(drawer).toBeFocused();
    await page.keyboard.press('Shift+Tab');
    await expect(row(page, 50)).toBeFocused();
    await page.keyboard.press('Tab');
    await page.keyboard.press('Escape');
    await expect(drawer).toBeHidden();
    await expect(row(page, 50)).toBeFocused();
  });
}

test('"All alerts" keeps the filters, sort, period and row', SLOW, async ({ page, world }) => {
  const list = '/workbench?status=closed&sort=name&order=asc&from=1790000000&to=1798200000';
  await world.open(list);
  await expect(page.getByText(/^1–\d+ of/)).toBeVisible();
  await row(page, 40).press('Enter');
  await page.getByRole('link', { name: 'All alerts' }).press('Enter');
  await expect(page).toHaveURL(list);
  await expect(row(page, 40)).toBeFocused();
  await expect(row(page, 40)).toBeInViewport();

  await row(page, 40).press('Enter');
  await expect(page.getByRole('list', { name: 'Timeline' })).toBeVisible();
  await page.getByRole('button', { name: 'Period:' }).click();
  await page.getByRole('button', { name: 'Last 7 days' }).click();
  await page.getByRole('link', { name: 'All alerts' }).click();
  await expect(page).toHaveURL(/\/workbench\?status=closed&sort=name/);
  await expect(page.getByRole('button', { name: 'Period:' })).toHaveText('Last 7 days');
});

test('the address names a remembered period', SLOW, async ({ page, world }) => {
  await world.open('/users/about');
  await page.getByRole('button', { name: 'Period:' }).click();
  await page.getByRole('button', { name: 'Last 24 hours' }).click();
  await page.goto('/workbench?status=new');
  const to = Date.parse('2026-12-25T13:35Z') / 1000;
  await expect(page).toHaveURL(`/workbench?status=new&from=${to - 86_400}&to=${to}`);
});

test(
  'the keyboard goes on after a note and after a paste',
  SLOW,
  async ({ page, world, drawer }) => {
    await world.open('/workbench/WB-9002');
    const note = page.getByRole('textbox', { name: 'New note' });
    await note.fill('Checked');
    await page.getByRole('button', { name: 'Add note' }).press('Enter');
    await expect(page.getByRole('article').last()).toContainText('Checked');
    await expect(note).toBeFocused();

    await page.evaluate(() => navigator.clipboard.writeText('cdn-sync.example\n203.0.113.48'));
    await searchBox(page).press('ControlOrMeta+v');
    await expect(page.getByRole('main').getByRole('link', { name: /cdn-sync/ })).toBeVisible();
    await page.keyboard.press('j');
    await expect(drawer).toBeVisible();
  },
);

test(
  'names keep their room beside the drawer at 1280 px',
  SLOW,
  async ({ page, world, drawer }) => {
    await page.setViewportSize({ width: 1280, height: 720 });
    await world.open('/workbench');
    await expect(page.getByText(/^1–50 of/)).toBeVisible();
    await page.keyboard.press('j');
    await expect(drawer).toBeVisible();
    const [name, object] = [1, 2].map((at) => row(page, 1).getByRole('cell').nth(at).boundingBox());
    expect((await name).width).toBeGreaterThan(240);
    expect((await object).width).toBeGreaterThan(160);
  },
);
