import { links } from '../src/routes/links';
import { BUILT_IN_PAGES } from './support/built-in-pages';
import { drawerLink, row } from './support/drawer';
import { expect, test } from './support/test';

const slow = { tag: '@slow' };
const GROUPS = '/app/network-security/nac/network_resources/network_group_list';

test('a network group is edited, with each refusal at its field', async ({ page, world }) => {
  await world.open(GROUPS);
  await page.getByRole('button', { name: 'Edit Offices' }).click();
  const [name, ranges] = [/^Name/, /^Address ranges/].map((label) =>
    page.getByRole('dialog').getByRole('textbox', { name: label }),
  );
  const save = page.getByRole('button', { name: 'Save' });
  await expect(ranges).toHaveValue('10.20.0.0/15');
  await name.fill('data centre');
  await save.click();
  await expect(name).toHaveAccessibleDescription('"data centre" already exists.');
  await expect(name).toBeFocused();

  await name.fill('Floors');
  await ranges.fill('10.20.4.0/24, 10.20.5');
  await save.press('Enter');
  await expect(ranges).toHaveAccessibleDescription(/"10\.20\.5" is not an address/);
  await ranges.fill('10.20.4.0/24');
  await save.press('Enter');
  await expect(page.getByRole('row', { name: /Floors/ })).toContainText('10.20.4.0/24');
});

test(
  "a colleague's change to a network group is merged, not overwritten",
  slow,
  async ({ page, world }) => {
    await world.open(`${GROUPS}?keyword=Offices`);
    await page.getByRole('button', { name: 'Edit Offices' }).click();
    const dialog = page.getByRole('dialog');
    await dialog.getByRole('textbox', { name: /^Address ranges/ }).fill('10.20.4.0/24');
    await page.request.put('/ui/ext/v1/network-groups/ng-2', {
      headers: { 'x-session-token': world.token },
      data: { name: 'Floors', ranges: ['10.20.0.0/15'] },
    });
    await dialog.getByRole('button', { name: 'Save' }).click();
    await expect(dialog.getByRole('textbox', { name: /^Name/ })).toHaveValue('Floors');
    await expect(dialog.getByRole('textbox', { name: /^Address ranges/ })).toHaveValue(
      '10.20.4.0/24',
    );
  },
);

test('the inventory shows tags, and filters by one', slow, async ({ page, world }) => {
  await world.open('/app/endpoint-inventory');
  await expect(page.getByRole('row', { name: /fin-lt-0412/ })).toContainText('Finance');
  await page.getByRole('button', { name: 'Tag', exact: true }).click();
  await page.getByText('Environment: Production').click();
  await expect(page).toHaveURL(/tagLabel=Environment&tagValue=Production/);
  await expect(page.getByRole('row', { name: /fin-lt-0412/ })).toHaveCount(0);
  await expect(page.getByRole('row', { name: /srv-dc01/ })).toContainText('Production');
});

test('the 51st tag is refused with its cause', slow, async ({ page, world, drawer }) => {
  const host = await world.object('host');
  const tags = Array.from({ length: 50 }, (_, n) => ({
    labelName: `L${n}`,
    tagValues: [{ value: 'x' }],
  }));
  await page.request.put(`/ui/ext/v1/assets/${host.id}/tags`, {
    headers: { 'x-session-token': world.token },
    data: { tags },
  });
  await world.open(drawerLink(host, { tab: 'tags' }));
  await drawer.getByRole('button', { name: 'Edit' }).click();
  await page.getByRole('button', { name: /^Add/ }).click();
  await page.getByLabel('Label 51').fill('One more');
  await page.getByLabel('Value 51', { exact: true }).fill('x');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('A host can have at most 50 tags.')).toBeInViewport();
});

test('an absolute impact is not shown as a high one', slow, async ({ page, world }) => {
  const { id } = await world.object('host', 'srv-dc01');
  await world.open(links.asset('device', id));
  await page.getByRole('tab', { name: /profile/i }).click();
  await expect(row(page.getByRole('main'), 'Absolute impact')).toHaveText(
    'Role: Domain controller',
  );
  await expect(row(page.getByRole('main'), 'High impact')).not.toContainText('Role');
});

test.describe('at 1024 px', slow, () => {
  test.use({ viewport: { width: 1024, height: 768 } });

  test('no list scrolls sideways', async ({ page, world }) => {
    test.slow();
    for (const path of BUILT_IN_PAGES) {
      await world.open(path);
      await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
      await expect(page.getByRole('status', { name: 'Loading' })).toHaveCount(0);
      const excess = await page
        .getByRole('table')
        .evaluateAll((tables) =>
          tables
            .map((table) => table.offsetWidth - table.closest('[role="group"]').clientWidth)
            .filter((pixels) => pixels > 0),
        );
      expect.soft(excess, path).toEqual([]);
    }
  });
});
