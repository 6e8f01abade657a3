import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { jsonLines } from '../../../cli/test/log-files';
import { PC7, PC8, RECORDS } from '../../../cli/test/office-records';
import { expect, test } from './support';

function write(logs, name, records) {
  const path = join(logs.folder, name);
  writeFileSync(path, jsonLines(records));
  return path;
}

const drawerOf = (page) => page.getByRole('dialog', { name: 'Detail profile' });

test('from a command line to its process, its parent, its files and a record', async ({
  page,
  logs,
}) => {
  await logs.start(write(logs, 'office.json', RECORDS), '--no-starter-rules');
  await logs.visit('/app/search?keyword=--get');
  await expect(page.getByRole('columnheader', { name: 'Verdict' })).toBeHidden();
  await page.getByRole('main').getByRole('link', { name: 'probe.exe' }).click();

  const drawer = drawerOf(page);
  await expect(drawer.getByRole('tab')).toHaveText(['Basic info', 'Activity']);
  await drawer.getByRole('link', { name: 'explorer.exe' }).first().click();
  await expect(drawer).toContainText('The logs do not show this process starting.');
  const children = drawer.getByRole('list', { name: 'Child processes' });
  await expect(children.getByRole('link')).toHaveText([
    'probe.exe',
    '7 events',
    'cmd.exe',
    '2 events',
  ]);

  await children.getByRole('link', { name: 'probe.exe', exact: true }).click();
  await drawer.getByRole('link', { name: 'loot.txt' }).click();
  await expect(drawer).toContainText('These events give no hash');
  await drawer.getByRole('tab', { name: 'Activity' }).click();
  await drawer.getByRole('link', { name: /record/i }).click();
  await expect(page.getByRole('dialog').filter({ hasText: 'TargetFilename' })).toBeVisible();
});

test('search and lookup reach into scripts, and say what they looked in', async ({
  page,
  logs,
}) => {
  await logs.start(write(logs, 'office.json', RECORDS), '--no-starter-rules');
  const main = page.getByRole('main');
  await logs.visit('/app/search?keyword=Send-Mail');
  await expect(main).toContainText('No object matches');
  await expect(main).toContainText(`${RECORDS.length} events`);
  await expect(page.getByRole('region', { name: 'Events that hold this text' })).toContainText(
    'ScriptBlockText',
  );

  await page.getByRole('link', { name: 'Bulk lookup' }).click();
  await page.getByLabel('Report, list or table').fill('198.51.100[.]9, 10.0.0.1 and pay.example');
  await page.getByRole('button', { name: 'Look up' }).click();
  await expect(main).toContainText('2 of 3 indicators seen in the logs');
  await expect(page.getByRole('row', { name: /^pay.example/ })).toContainText(
    'Subdomain: cdn.pay.example',
  );
  await expect(
    page.getByRole('row', { name: /10.0.0.1 .*Not seen/ }).getByRole('link'),
  ).toHaveCount(0);
  await main.getByRole('link', { name: '198.51.100.9' }).click();
  await expect(drawerOf(page)).toContainText('It stands only in the text of events');
});

test('the host list and an open drawer follow an import', async ({ page, logs }) => {
  const ofPc8 = ({ computer }) => computer === PC8;
  await logs.start(write(logs, 'pc8.json', RECORDS.filter(ofPc8)), '--no-starter-rules');
  await logs.visit('/app/endpoint-inventory?open=host:PC7$');
  await expect(drawerOf(page)).toContainText('Not in the logs');
  await expect(page.getByRole('columnheader', { name: /Risk|Connection/ })).toHaveCount(0);

  logs.run('import', write(logs, 'all.json', RECORDS));
  await expect(page.getByRole('row', { name: new RegExp(`^${PC7}`) })).toContainText('CORP\\ana');
  await expect(drawerOf(page).getByRole('list', { name: 'Addresses over time' })).toContainText(
    '10.0.0.12',
  );
  await expect(drawerOf(page).getByRole('tab')).toHaveText(['Basic info', 'Activity']);
});

test(
  'a count opens its events, and Back returns to it',
  { tag: '@slow' },
  async ({ page, logs }) => {
    await logs.start(write(logs, 'office.json', RECORDS), '--no-starter-rules');
    await logs.visit(`/app/search?open=host:${PC7}`);
    const drawer = drawerOf(page);
    await drawer.getByRole('link', { name: '2 events: Sign-ins' }).click();
    await expect(drawer.getByRole('button', { name: 'Sign-ins 2', pressed: true })).toBeVisible();
    await expect(drawer.getByRole('heading', { name: '2 events', exact: true })).toBeVisible();

    await drawer.getByRole('button', { name: 'Processes 3' }).click();
    await expect(drawer.getByRole('heading', { name: '3 events', exact: true })).toBeVisible();
    await page.goBack();
    await expect(drawer.getByRole('list', { name: 'Accounts' })).toBeVisible();
  },
);
