import { expectAccessible } from './support/accessibility';
import { drawerLink } from './support/drawer';
import { expect, test } from './support/test';

async function type(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

const activeItem = async (page) =>
  page.locator(`[id="${await page.getByRole('menu').getAttribute('aria-activedescendant')}"]`);

test(
  'a filter is ticked and cleared by keyboard, above an open drawer',
  { tag: '@slow' },
  async ({ page, world, drawer }) => {
    await world.open(drawerLink(await world.object('host')));
    await expect(drawer.getByRole('tab').first()).toBeVisible();
    const severity = page.getByRole('button', { name: 'Severity' });
    await severity.press('Enter');
    await expect(page.getByRole('option', { name: 'High' })).toBeFocused();
    await type(page, 'Space', 'ArrowDown', 'Enter');
    await expect(page).toHaveURL(/severity=high&severity=medium/);
    await expect(page.getByRole('option', { selected: true })).toHaveText(['High', 'Medium']);
    await expectAccessible(page);

    await type(page, 'Escape');
    await expect(page.getByRole('listbox')).toBeHidden();
    await expect(severity).toBeFocused();
    await expect(drawer).toBeVisible();

    await type(page, 'Space');
    await expect(page.getByRole('option', { name: 'High' })).toBeFocused();
    await type(page, 'Tab', 'Enter');
    await expect(page).not.toHaveURL(/severity/);
    await expect(severity).toBeFocused();
  },
);

test('a menu opens a modal, whose select takes the first Escape', async ({ page, world }) => {
  await world.open('/users/about');
  const help = page.getByRole('banner').getByRole('button', { name: 'Help' });
  await help.press('Enter');
  await expect(page.getByRole('menu', { name: 'Help' })).toBeFocused();
  await expectAccessible(page);
  const items = await page.getByRole('menuitem').allInnerTexts();
  await type(page, ...Array(items.indexOf('Contact us')).fill('ArrowDown'));
  await expect(await activeItem(page)).toHaveText('Contact us');
  await type(page, 'Enter');

  const severity = page.getByRole('dialog').getByRole('combobox', { name: 'Severity' });
  await severity.press('ArrowDown');
  await type(page, 'ArrowDown', 'ArrowDown', 'Enter');
  await expect(severity).toHaveValue('High');
  await expect(severity).toBeFocused();

  await type(page, 'Space', 'l');
  await expect(page.getByRole('option', { name: 'Low' })).toBeFocused();
  await expectAccessible(page);
  await page.setViewportSize({ width: 1200, height: 700 });
  await type(page, 'Escape');
  await expect(page.getByRole('listbox')).toBeHidden();
  await expect(severity).toHaveValue('High');
  await expect(severity).toBeFocused();
  await type(page, 'Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(help).toBeFocused();
});

test(
  'a day is picked from a calendar that lies on the period popover',
  { tag: '@slow' },
  async ({ page, world }) => {
    await world.open('/app/global-search');
    await page.getByRole('button', { name: 'Period:' }).click();
    const from = page.getByLabel('From date', { exact: true });
    const opener = page.getByRole('button', { name: 'Choose the first day' });
    const calendar = page.getByRole('dialog', { name: 'Choose the first day' });
    await from.fill('2026-12-10');
    await opener.press('Enter');
    await expect(calendar).toContainText('December');
    await expectAccessible(page);
    await type(page, 'Tab', 'Tab', 'Tab');
    await expect(calendar.getByRole('button', { name: '10' })).toBeFocused();
    await type(page, 'ArrowDown', 'ArrowRight', 'Enter');
    await expect(from).toHaveValue('2026-12-18');
    await expect(opener).toBeFocused();

    await type(page, 'Enter');
    await calendar.getByRole('button', { name: 'Previous month' }).click();
    await expect(calendar).toContainText('November');
    await type(page, 'Escape');
    await expect(calendar).toBeHidden();
    await expect(opener).toBeFocused();
    await type(page, 'Escape');
    await expect(from).toBeHidden();
  },
);

test(
  'Escape closes a context menu, and leaves its drawer open',
  { tag: '@slow' },
  async ({ page, world, drawer }) => {
    await world.open(drawerLink(await world.object('group'), {}, '/users/about'));
    const file = drawer
      .getByRole('list', { name: /^Sensitive files/ })
      .getByRole('link')
      .first();
    await file.press('Shift+F10');
    await expect(page.getByRole('menu')).toBeFocused();
    await expectAccessible(page);
    await type(page, 'Escape');
    await expect(page.getByRole('menu')).toBeHidden();
    await expect(file).toBeFocused();

    await file.click({ button: 'right' });
    await page.getByRole('menuitem', { name: 'Copy to clipboard' }).click();
    // The pointer holds the toast, which a slow check would outlast.
    await page.getByRole('button', { name: 'Dismiss' }).hover();
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Dismiss' }).click();
    await expect(page.getByRole('button', { name: 'Dismiss' })).toBeHidden();
  },
);
