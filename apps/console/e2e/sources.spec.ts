import { mkdirSync, writeFileSync } from 'node:fs';
import { expectAccessible } from './support/accessibility';
import { openLive, passOnPlatform } from './support/live';
import { dropPaths, pickFiles, sourceRow, SOURCES } from './support/sources';
import { expect, test } from './support/test';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const progress = (page) => page.getByRole('progressbar', { name: 'Importing logs' });

test.describe(() => {
  test.use({ scenario: 'sources-damaged' });

  test('each file shows what was read of it, and what was lost', async ({ page, world }) => {
    await world.open(SOURCES);
    await expect(sourceRow(page, /collection-notes/)).toContainText('not a log');
    await expect(sourceRow(page, /was cleared/)).toContainText('fin-lt-0412');
    await page.getByRole('link', { name: 'Show which' }).click();
    await expect(sourceRow(page, /triage/)).toHaveCount(2);
    await expect(sourceRow(page, /Chunk 12/)).toContainText(/5,120\s*87 unreadable/);

    await button(page, 'System.evtx').click();
    await expect(page.getByRole('dialog', { name: 'System.evtx' })).toContainText(/[\da-f]{64}/);
    await page.keyboard.press('Escape');
    await expectAccessible(page);
  });
});

test.describe(() => {
  test.use({ scenario: 'sources-importing' });

  test('an import is followed live, and by asking when the channel is down', async ({
    page,
    world,
  }) => {
    await openLive(world, SOURCES);
    await expect(progress(page)).toHaveAttribute('aria-valuenow', '0');
    await passOnPlatform(world, 10_000);
    await expect(sourceRow(page, /Reading.*20,000/)).toBeVisible();

    await page.getByRole('button', { name: /^Remove collector/ }).click();
    await expect(button(page, 'Remove')).toBeDisabled();
    await world.control('POST', '/sockets', { action: 'refuse' });
    await passOnPlatform(world, 50_000);
    await page.clock.fastForward(5_000);
    await expect(button(page, 'Remove')).toBeEnabled();
    await button(page, 'Cancel').click();
    await expect(progress(page)).toBeHidden();
    await expect(sourceRow(page, /Reading/)).toHaveCount(0);
  });
});

test.describe(() => {
  test.use({ scenario: 'sources-none' });

  test('a new user is told what to do, and drops a folder', async ({ page, world }, testInfo) => {
    mkdirSync(testInfo.outputPath('pc7/logs'), { recursive: true });
    writeFileSync(testInfo.outputPath('pc7/logs/Security.evtx'), 'one');
    writeFileSync(testInfo.outputPath('pc7/System & <b>.evtx'), 'two');
    await openLive(world, SOURCES);
    await dropPaths(page, page.getByText('No logs yet'), [testInfo.outputPath('pc7')]);

    await expect(page.getByText('2 of 2 files sent.')).toBeVisible();
    await expect(progress(page)).toBeVisible();
    await passOnPlatform(world, 6_000);
    await expect(sourceRow(page, /Security.evtx pc7\/logs\//)).toContainText('reads no files');
    await expect(sourceRow(page, 'System & <b>.evtx')).toContainText('Skipped');
  });
});

test.describe(() => {
  test.use({ scenario: 'sources-disk-full' });

  test('a full disk is named, also on the page that the user went on to', async ({
    page,
    world,
  }) => {
    await world.open(SOURCES);
    await expect(page.getByRole('alert')).toContainText(/stopped early.*is full/);
    await pickFiles(page, 'a.evtx');
    await page.getByRole('link', { name: 'Workbench' }).click();
    await expect(page.getByRole('alert')).toContainText(/1 was not sent.*a\.evtx: The disk/);
    await page.getByRole('link', { name: 'Show uploads' }).click();
    await expect(page.getByRole('row', { name: /a\.evtx/ })).toContainText('is full');
  });
});

test('a slow upload waits its turn, guards the tab, and can be sent again', async ({
  page,
  world,
}) => {
  await world.addRule({ operation: 'uploadSource', fault: 'hang', times: 1 });
  await world.open(SOURCES);
  await pickFiles(page, 'a.evtx', 'b.evtx');
  const uploads = page.getByRole('table', { name: 'Files to send' });
  await expect.poll(async () => (await world.calls('uploadSource')).length).toBe(1);
  await page.clock.fastForward(120_000);
  await expect(uploads).toContainText(/a\.evtx.*Sending.*b\.evtx.*Waiting/);

  const asked = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  await (await asked).dismiss();

  await button(page, 'Cancel').click();
  await expect(page.getByText('0 of 2 files sent. 2 were not sent.')).toBeVisible();
  await button(page, 'Send again').click();
  await expect(page.getByText('2 of 2 files sent.')).toBeVisible();
});

test('a mistaken folder is removed, past a colleague and a failure', async ({ page, world }) => {
  await world.open(`${SOURCES}?keyword=triage/srv-dc01/`);
  await button(page, 'Select all (3)').click();
  const tick = page.getByRole('checkbox', { name: /^Select triage/ }).last();
  await tick.uncheck();
  await expect(button(page, 'Remove selected (2)')).toBeVisible();
  await tick.press('Space');
  await button(page, 'Remove selected (3)').click();
  const question = page.getByRole('dialog', { name: 'Remove 3 sources?' });
  await expect(question).toContainText(/at most 317,257.*Alerts that someone has worked on/);

  const { items } = await world.call('GET', '/ui/ext/v1/sources?keyword=srv-dc01');
  await world.call('DELETE', `/ui/ext/v1/sources/${items[0].id}`);
  const when = { path: { id: items[2].id } };
  await world.addRule({ operation: 'removeSource', when, status: 500, times: 1 });
  await button(question, 'Remove').click();
  await expect(question.getByRole('alert')).toContainText('Stopped after 2 of 3 sources.');
  await button(question, 'Remove').click();
  await expect(page.getByText('Removed 3 sources')).toBeVisible();
  await button(page, 'Clear filters').click();
  await expect(sourceRow(page, /triage|collector/)).toHaveCount(8);
});

test.describe(() => {
  test.use({ scenario: 'read-only' });

  test('a read-only user gets no controls', async ({ page, world }) => {
    await world.open(SOURCES);
    await expect(sourceRow(page, /forwarded-events/)).toBeVisible();
    await expect(page.getByRole('button', { name: /^(Import|Remove|Select)/ })).toHaveCount(0);
    await expect(page.getByRole('checkbox')).toHaveCount(0);
  });
});
