import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/test';

const ID = 'download-through-certutil';
const RULE = `/app/dm/rule/${ID}`;
const editor = (page) => page.getByRole('textbox', { name: 'Rule text' });
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

test('a hunt becomes a rule, is tried, explained and saved', async ({ page, world }) => {
  await world.open('/app/threat-hunting?q=process.name:certutil.exe');
  await page.getByRole('link', { name: 'Make a rule' }).click();
  await expect(editor(page)).toContainText('process.name: certutil.exe');
  await press(page, 'Try on stored events');
  await page.getByRole('button', { name: 'Why?' }).first().click();
  await expect(page.getByRole('dialog')).toContainText(/Held.*process\.name.*certutil\.exe/);
  await page.keyboard.press('Escape');
  await press(page, 'Save');
  await expect(page.getByRole('main')).toContainText('Written here');
  await expect(page).toHaveURL(/\/app\/dm\/rule\//);
});

test(
  'a fault is shown in place, and the draft outlives a reload',
  { tag: '@slow' },
  async ({ page, world }) => {
    await world.open('/app/dm/new');
    await editor(page).fill(
      'title: Half\nlogsource: {product: windows}\ndetection:\n  a: {Image|endwith: x}\n',
    );
    await page.clock.runFor(1000);
    await press(page, 'Line 4, column 13');
    await page.keyboard.type('endswith');
    await expect(editor(page)).toContainText('Image|endswith: x');
    await expectAccessible(page);
    await page.reload();
    await expect(editor(page)).toContainText('Image|endswith: x');
  },
);

test('two people who edit one rule lose nothing', { tag: '@slow' }, async ({ page, world }) => {
  await world.open(RULE);
  await editor(page).press('Control+End');
  await page.keyboard.type('# mine');
  const path = `/ui/ext/v1/rules/${ID}`;
  const { text } = await world.call('GET', path);
  await world.call('PUT', path, { text: text.replace('status: stable', 'status: test') });
  await press(page, 'Save');
  await expect(editor(page)).toContainText(/status: test.*# mine/);
  await press(page, 'Save');
  await expect(page.getByText('The rule is saved')).toBeVisible();
  expect((await world.call('GET', path)).text).toMatch(/status: test.*# mine/s);
});

test(
  'a blind spot leads to its rules, which can be turned off',
  { tag: '@slow' },
  async ({ page, world }) => {
    await world.open('/app/dm');
    await expect(page.getByRole('row', { name: /run-key-in-temp/ })).toContainText(
      'unknown modifier',
    );
    await page.getByRole('tab', { name: 'Blind spots' }).click();
    const cell = page.getByRole('link', { name: /^T1055.*Cannot fire: 2.*Needs Sysmon 8/ });
    await expect(cell).toBeVisible();
    await expectAccessible(page);
    await cell.click();
    await expect(page.getByRole('switch')).toHaveCount(2);
    await page.getByRole('switch', { name: /Thread started in lsass/ }).click();
    await expect(page.getByRole('row', { name: /Thread started in lsass/ })).toContainText('Off');
    await expectAccessible(page);
  },
);

test(
  'an alert and an event say which conditions held',
  { tag: '@slow' },
  async ({ page, world }) => {
    await world.open('/workbench/WB-9001');
    await press(page, 'Why it fired');
    await expect(page.getByRole('dialog')).toContainText(/Held\s*selection_macro/);
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await page
      .getByRole('list', { name: /Timeline|Events/ })
      .locator('a[aria-haspopup]')
      .nth(2)
      .click();
    await press(page, 'Why did another rule not fire?');
    await page.getByRole('combobox', { name: /another rule/ }).fill('certutil');
    await page.clock.runFor(1000);
    await page.getByRole('option', { name: /certutil/ }).click();
    await expect(page.getByRole('dialog')).toContainText(/Did not hold\s*Image\|endswith/);
  },
);
