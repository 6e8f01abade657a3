import { drawerOf, press } from '../faults/steps';
import { expectAccessible } from '../support/accessibility';
import { expect, test } from '../support/test';
import { holdWrites } from './support';

const POLICY = '/ui/ext/v1/data-policies/dp-1001';
const POLICY_PAGE = '/app/data-policy?policyId=dp-1001';
const SLOW = { tag: '@slow' };

const nameOf = (page) => page.getByRole('textbox', { name: /^Name/ });
const merged = (page) => page.getByText('The form now holds their changes and yours');

test('two copies of a policy keep both changes, over a reload too', async ({ page, world }) => {
  await world.open(POLICY_PAGE);
  await nameOf(page).fill('Cards');
  await page.getByRole('radio', { name: 'Warn' }).check();
  const { settings } = await world.call('GET', POLICY);
  await world.call('PUT', POLICY, { ...settings, action: 'block', channels: ['web'] });
  await page.reload();
  await expect(nameOf(page)).toHaveValue('Cards');

  await press(page, 'Save');
  await expect(merged(page)).toBeVisible();
  await expect(page.getByText('Saving replaces their “Block” with yours.')).toBeVisible();
  await expect(page.getByRole('checkbox', { name: 'Email' })).not.toBeChecked();
  await expectAccessible(page);
  await press(page, 'Save');
  await expect(page.getByText('Changes saved')).toBeVisible();
  await nameOf(page).fill('Card data');
  await press(page, 'Save');
  await expect
    .poll(async () => (await world.call('GET', POLICY)).settings)
    .toEqual({ name: 'Card data', enabled: true, action: 'warn', channels: ['web'] });
});

test("a host's tags keep what another tab added and removed", SLOW, async ({ page, world }) => {
  const { id } = await world.object('host');
  const tagged = (...values) => [
    { labelName: 'Site', tagValues: values.map((value) => ({ value })) },
  ];
  const setTags = (tags) => world.call('PUT', `/ui/ext/v1/assets/${id}/tags`, { tags });
  await setTags(tagged('Old', 'Kept'));
  await world.open(await drawerOf('host', { tab: 'tags' })(world));
  await press(page, 'Edit');
  await press(page, 'Add a tag');
  await page.getByLabel('Label 3').fill('Site');
  await page.getByLabel('Value 3').fill('Mine');
  await setTags(tagged('Kept', 'Theirs'));
  await press(page, 'Save');
  await expect(merged(page)).toBeVisible();
  await press(page, 'Save');
  await expect(page.getByText('Site: Kept, Theirs, Mine')).toBeVisible();
});

test('an untouched company contact follows a refetch', SLOW, async ({ page, context, world }) => {
  await world.open('/app/bc/company/profile');
  await expect(nameOf(page)).not.toHaveValue('');
  const contact = { name: 'Front desk', email: 'desk@corp.example' };
  await world.call('PUT', '/ui/ext/v1/company/contact', contact);
  await world.advance(31_000);
  await context.setOffline(true);
  await context.setOffline(false);
  await expect(nameOf(page)).toHaveValue('Front desk');
});

test(
  'a policy asks before it is left, and Leave drops its draft',
  SLOW,
  async ({ page, world }) => {
    await world.open('/app/data-policy');
    await page.getByRole('row').getByRole('link').first().click();
    const name = await nameOf(page).inputValue();
    const address = page.url();
    await nameOf(page).fill('Cards');
    await expect(page.getByRole('button', { name: 'Discard changes' })).toBeVisible();
    await page.goBack();
    await press(page, 'Leave');
    await expect(nameOf(page)).toBeHidden();
    await page.goto(address);
    await expect(nameOf(page)).toHaveValue(name);
  },
);

test(
  'a form that fails after it was closed says so, and keeps its text',
  SLOW,
  async ({ page, world }) => {
    await world.addRule({ operation: 'addTagValue', status: 500 });
    const letThrough = await holdWrites(page, '/ui/ext/v1/tag-values');
    await world.open('/app/tag-management?add=1');
    await page.getByRole('textbox', { name: /^Label/ }).fill('Site');
    await page.getByRole('textbox', { name: /^Value/ }).fill('Hamburg');
    await press(page, 'Save');
    await page.keyboard.press('Escape');
    await expect(page.getByRole('textbox', { name: /^Value/ })).toBeHidden();
    letThrough();
    await expect(page.getByRole('alert')).toContainText(/Your change on “.+” was not saved/);
    await world.open('/app/tag-management?add=1');
    await expect(page.getByRole('textbox', { name: /^Value/ })).toHaveValue('Hamburg');
  },
);
