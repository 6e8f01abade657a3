import { expect, test } from './support/test';

const HUNT = '/app/threat-hunting';
const SLOW = { tag: '@slow' };
const queryBox = (page) => page.getByRole('combobox', { name: 'Query' });
const button = (page, name) => page.getByRole('button', { name, exact: true });
const address = (page) => new URL(page.url()).searchParams;

test('a query is completed, and a slip in it is shown and mended', async ({ page, world }) => {
  await world.open(HUNT);
  const query = queryBox(page);
  async function complete(typed, offered) {
    await query.pressSequentially(typed);
    await expect(page.getByRole('option').first()).toContainText(offered);
    await query.press('ArrowDown');
    await query.press('Enter');
  }
  await complete('process.na', 'process.name');
  await complete('powers', 'powershell.exe');
  await expect(query).toHaveValue('process.name:powershell.exe ');

  await query.pressSequentially('hots.name:fin*');
  await query.press('Enter');
  await expect(page.getByRole('mark')).toHaveText('hots.name');
  await expect(page.getByText('Nothing was searched')).toBeVisible();
  await button(page, 'Use host.name').click();
  await expect(page.getByRole('cell', { name: 'fin-lt-0412' }).first()).toBeVisible();
  expect(address(page).get('q')).toBe('process.name:powershell.exe host.name:fin*');
});

test(
  'an empty period offers all time, and a cancelled search claims nothing',
  SLOW,
  async ({ page, world }) => {
    await world.open(`${HUNT}?q=powershell&from=1000&to=2000`);
    await expect(page.getByText('There are no events in this period to search.')).toBeVisible();
    await page.getByRole('button', { name: /^Search all time: \d+ matches/ }).click();
    await expect(page.getByRole('table', { name: 'Events' })).toContainText(/powershell/i);

    await world.addRule({ operation: 'huntEvents', fault: 'hang', times: 1 });
    await button(page, 'Run').click();
    await button(page, 'Cancel').click();
    await expect(page.getByText('The search was cancelled')).toBeVisible();
    await button(page, 'Run again').click();
    await expect(page.getByRole('table', { name: 'Events' })).toContainText(/powershell/i);
  },
);

test(
  'columns, widths, filters and the period are all in the address',
  SLOW,
  async ({ page, world }) => {
    await world.open(`${HUNT}?column=host.name`);
    await page
      .getByRole('region', { name: 'Fields' })
      .getByRole('button', { name: 'event.code' })
      .click();
    await button(page, 'Add as a column').click();
    const heading = page.getByRole('columnheader', { name: 'host.name' });
    const { x, y, width } = await heading.boundingBox();
    await page.mouse.move(x + width - 3, y + 10);
    await page.mouse.down();
    await page.mouse.move(x + width + 97, y + 10, { steps: 3 });
    await page.mouse.up();
    await expect.poll(() => parseInt(address(page).get('width'))).toBeGreaterThan(width + 90);

    await page.getByRole('table', { name: 'Events' }).getByRole('row').nth(1).focus();
    await page.keyboard.press('Tab');
    await expect(page.locator(':focus')).toHaveAccessibleName(/^Include host\.name: /);
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await expect(queryBox(page)).toHaveValue(/^not host\.name:\S+$/);

    const chart = await page.getByRole('img', { name: /^Matches over time/ }).boundingBox();
    await expect(page.getByRole('img', { name: /^Matches over time/ })).toHaveAttribute(
      'aria-busy',
      'false',
    );
    await page.mouse.move(chart.x + chart.width * 0.7, chart.y + 30);
    await page.mouse.down();
    await page.mouse.move(chart.x + chart.width * 0.9, chart.y + 30, { steps: 3 });
    await page.mouse.up();
    const days = () => (address(page).get('to') - address(page).get('from')) / 86_400;
    await expect.poll(days).toBeGreaterThan(5);
    await expect.poll(days).toBeLessThan(8);

    await page.reload();
    await expect(page.getByRole('columnheader', { name: 'event.code' })).toBeVisible();
    expect((await heading.boundingBox()).width).toBeGreaterThan(width + 90);

    await page.getByRole('slider', { name: /^Matches over time/ }).focus();
    await page.keyboard.press('Shift+ArrowLeft');
    await page.keyboard.press('Enter');
    await expect.poll(days).toBeLessThan(0.2);
  },
);

test('a hunt is saved under a name of its own, and found again', SLOW, async ({ page, world }) => {
  await world.open(`${HUNT}?q=powershell&by=user.name&rarest=1`);
  await button(page, 'Save hunt').click();
  const name = page.getByRole('textbox', { name: 'Name' });
  await name.fill('powershell, by host and parent');
  await name.press('Enter');
  await expect(name).toHaveAccessibleDescription(/already|taken|in use/);
  await name.fill('Rare users');
  await name.press('Enter');
  await expect(name).toBeHidden();

  await world.open(HUNT);
  await button(page, 'History').click();
  await expect(page.getByRole('menuitem')).toHaveText(['powershell']);
  await page.keyboard.press('Escape');
  await button(page, 'Saved hunts').click();
  await page.getByRole('cell', { name: 'Rare users', exact: true }).click();
  await expect(page.getByRole('radio', { name: 'Rarest first' })).toBeChecked();
  await expect(page.getByRole('columnheader', { name: 'user.name' })).toBeVisible();
});
