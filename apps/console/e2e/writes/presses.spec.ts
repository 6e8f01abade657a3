import { ABOUT, choose } from '../faults/steps';
import { pick } from '../support/select';
import { expect, test } from '../support/test';
import { doubleClickSlowly } from './support';

const SLOW = { tag: '@slow' };
const button = (page, name) => page.getByRole('button', { name, exact: true }).last();
const called = (world, id, times) => expect.poll(() => world.calls(id)).toHaveLength(times);

test.describe(() => {
  test.use({ scenario: 'licence-banners' });

  test('a double click, or a held key, dismisses one banner', async ({ page, world }) => {
    await world.open(ABOUT);
    const position = page.getByText(/^1 (of|\/) \d+$/);
    const total = async () => Number((await position.textContent()).match(/\d+$/)[0]);
    const before = await total();
    await doubleClickSlowly(page, button(page, 'Dismiss'), () => called(world, 'dismissBanner', 1));
    expect(await total()).toBe(before - 1);

    await button(page, 'Dismiss').focus();
    for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    expect(await total()).toBe(before - 2);
  });
});

test('a simulation runs once, on the cluster chosen earlier', SLOW, async ({ page, world }) => {
  await world.open(`${ABOUT}?simulator=4`);
  const cluster = page.getByRole('combobox', { name: 'Cluster' });
  await pick(page, 'Cluster', 1);
  const chosen = await cluster.inputValue();
  await page.getByRole('tab').first().click();
  await expect(cluster).toBeHidden();
  await world.open(`${ABOUT}?simulator=4`);
  await expect(cluster).toHaveValue(chosen);

  const run = button(page, 'Run simulation');
  await doubleClickSlowly(page, run, async () => {
    await called(world, 'triggerContainerSimulation', 1);
    await expect(run).toBeEnabled();
  });
  await page.reload();
  await called(world, 'triggerContainerSimulation', 1);
});

test('a support case outlives a reload, and is sent once', SLOW, async ({ page, world }) => {
  await world.open(ABOUT);
  await choose(page, 'Help', 'Contact us');
  await page.getByLabel('Phone number').fill('555 0100');
  await pick(page, 'Case type', 'Suspected threat');
  await pick(page, 'Severity', 'High');
  await page.getByLabel('Description').fill('A sensor stopped.');
  await page.reload();
  await choose(page, 'Help', 'Contact us');
  await expect(page.getByLabel('Description')).toHaveValue('A sensor stopped.');
  await button(page, 'Send').evaluate((send: HTMLElement) => [send.click(), send.click()]);
  await expect(page.getByText('Your request was sent.')).toHaveCount(1);
  await called(world, 'submitSupportCase', 1);
  await choose(page, 'Help', 'Contact us');
  await expect(page.getByLabel('Description')).toHaveValue('');
});
