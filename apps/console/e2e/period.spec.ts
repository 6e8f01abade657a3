import { expectAccessible } from './support/accessibility';
import { pick } from './support/select';
import { expect, test } from './support/test';

const picker = (page) => page.getByRole('button', { name: 'Period:' });
const seconds = (iso) => Date.parse(iso) / 1000;

function spanOf(url) {
  const { searchParams } = new URL(url, 'http://localhost');
  return [Number(searchParams.get('from')), Number(searchParams.get('to'))];
}
const searched = async (world) => (await world.calls('search')).map(({ url }) => spanOf(url));
const lastSearched = async (world) => (await searched(world)).at(-1);

test('a preset applies at once and rolls on, while a shared link stands still', async ({
  page,
  world,
}) => {
  await world.open('/app/global-search');
  await expect(picker(page)).toHaveText('Last 30 days');
  await picker(page).click();
  await page.getByRole('button', { name: 'Last 24 hours' }).click();
  const first = [seconds('2026-12-24T13:35Z'), seconds('2026-12-25T13:35Z')];
  await expect.poll(() => lastSearched(world)).toEqual(first);
  const shared = page.url();
  expect(spanOf(shared)).toEqual(first);

  await world.advance(3_600_000);
  const later = first.map((time) => time + 3_600);
  await expect.poll(() => searched(world)).toContainEqual(later);
  await expect.poll(() => spanOf(page.url())).toEqual(later);
  await page.getByRole('link', { name: 'Workbench' }).click();
  await expect(picker(page)).toHaveText('Last 24 hours');

  await page.goto('about:blank');
  await world.control('POST', '/clock', { advanceMs: 2 * 86_400_000 });
  await world.open(shared.slice(new URL(shared).origin.length));
  await expect(picker(page)).toHaveText(/24 Dec 2026, 13:35\s–\s25 Dec 2026, 13:35/);
  await expect.poll(() => lastSearched(world)).toEqual(first);
});

test("a period leaves a page's own `from` alone", async ({ page, world }) => {
  await world.open('/users/about?from=asrm');
  await picker(page).click();
  await page.getByRole('button', { name: 'Last 24 hours' }).click();
  await expect(picker(page)).toHaveText('Last 24 hours');
  await expect(page).toHaveURL(/\?from=asrm$/);
});

test(
  'a custom period is checked, and read in the console time zone',
  { tag: '@slow' },
  async ({ page, world }) => {
    await world.open('/app/global-search');
    const field = (name) => page.getByLabel(name, { exact: true });
    const apply = () => page.getByRole('button', { name: 'Apply' }).click();
    await picker(page).press('Enter');
    await expect(field('From time')).toHaveValue('00:00:00');
    await expect(field('To time')).toHaveValue('23:59:59');
    await apply();
    await expect(page.getByText('Please fill in required field.')).toHaveCount(2);
    await expectAccessible(page);

    await field('From date').fill('2026-12-26');
    await expect(field('From date')).toHaveAccessibleDescription(/cannot be in the future/);
    await field('From date').fill('2026-12-20');
    await field('To date').fill('2026-12-19');
    await expect(field('To date')).toHaveAccessibleDescription(/cannot be before the start/);
    await field('To date').fill('2026-12-21');
    await field('From date').fill('2026-12-22');
    await expect(field('To date')).toHaveValue('');

    await field('To date').fill('2026-12-22');
    await field('From time').fill('01:00:00');
    await field('To time').fill('01:00:00');
    await expect(field('To time')).toHaveAccessibleDescription(/must be after the start/);
    await field('To time').fill('3:00');
    await apply();
    await expect(picker(page)).toHaveText(/22 Dec 2026, 01:00\s?–\s?03:00/);
    await expect(picker(page)).toBeFocused();
    await expect
      .poll(() => lastSearched(world))
      .toEqual([seconds('2026-12-22T01:00Z'), seconds('2026-12-22T03:00Z')]);

    await page.getByRole('button', { name: 'Server time: 13:32 UTC+00:00' }).click();
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Time zone settings' }).click();
    await pick(page, 'Time zone', 'Berlin, Europe');
    await page.getByRole('button', { name: 'Save' }).click();
    await expect(page.getByRole('button', { name: 'Server time: 14:32 UTC+01:00' })).toBeVisible();
    await expect(picker(page)).toHaveText(/02:00\s?–\s?04:00/);
    await expectAccessible(page);
  },
);
