import { expectAccessible } from './support/accessibility';
import { searchBox } from './support/indicators';
import { expect, test } from './support/test';

test.use({ scenario: 'error-access-denied' }); // The dashboard is denied.

test(
  'an analyst walks the alerts, jumps and searches without a pointer',
  { tag: '@slow' },
  async ({ page, world, drawer }) => {
    const { keyboard } = page;
    const palette = page.getByRole('dialog', { name: 'Command palette' });
    const heading = drawer.getByRole('heading', { level: 2 });
    const row = (position) => page.getByRole('main').getByRole('row').nth(position);
    const objectIn = (position) => row(position).getByRole('link').last().textContent();
    async function runCommand(typed) {
      await keyboard.press('ControlOrMeta+k');
      await expect(palette.getByRole('combobox')).toBeFocused();
      await keyboard.type(typed);
      await keyboard.press('Enter');
    }
    await world.open('/workbench');
    await expect(row(1)).toContainText('fin-lt-0412');

    for (const [key, position] of [
      ['j', 1],
      ['j', 2],
      ['j', 3],
      ['k', 2],
    ]) {
      await keyboard.press(key);
      await expect(heading).toHaveText(await objectIn(position));
      await expect(row(position)).toHaveAttribute('aria-current', 'true');
    }
    await page.goBack();
    await expect(drawer).toBeHidden();

    await keyboard.press('ControlOrMeta+k');
    const recent = palette.getByRole('group', { name: 'Recent objects' }).getByRole('option');
    await expect(recent.first()).toContainText(await objectIn(2));
    await expect(palette.getByRole('option', { name: /^(Dashboard|Workbench)$/ })).toHaveText([
      'Workbench',
    ]);
    await expectAccessible(page);
    await keyboard.press('Escape');
    await runCommand('fin-lt');
    await expect(heading).toHaveText('fin-lt-0412');
    await runCommand('hand over');
    await expect(page.getByRole('dialog', { name: 'Handover' })).toContainText(
      'Trail from fin-lt-0412',
    );
    await keyboard.press('Escape');
    await runCommand('self diag');
    await expect(page).toHaveURL('/app/self-diagnosis');

    await keyboard.press('/');
    await keyboard.type('jk?');
    await expect(searchBox(page)).toHaveValue('jk?');
    await keyboard.press('Tab');
    await keyboard.press('?');
    await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('switch', { name: 'single-key' }).press('Space');
    await keyboard.press('Escape');
    await keyboard.press('/');
    await expect(searchBox(page)).not.toBeFocused();
  },
);

test('the preferences follow a theme chosen in the palette', async ({ page, world }) => {
  await world.open('/app/iam2/users_preference');
  await page.getByRole('radio', { name: 'Light' }).check();
  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('option', { name: 'Theme: dark' }).click();
  await expect(page.getByRole('radio', { name: 'Dark' })).toBeChecked();
});
