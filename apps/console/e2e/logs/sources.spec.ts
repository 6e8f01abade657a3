import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeEvtx } from '../../../cli/test/log-files';
import { dropPaths, sourceRow, SOURCES } from '../support/sources';
import { expect, test } from './support';

const cleared = {
  time: '2019-03-04T08:00:00.000Z',
  recordId: 1,
  eventId: 1102,
  provider: 'Microsoft-Windows-Eventlog',
  channel: 'Security',
  computer: 'pc7.corp.example',
  data: { SubjectUserName: 'ana' },
};

test('a dropped folder from 2019 fills the dashboard, and can be removed again', async ({
  page,
  logs,
}) => {
  const folder = join(logs.folder, 'pc7');
  mkdirSync(folder);
  writeFileSync(join(folder, 'Security.evtx'), writeEvtx([cleared]));
  writeFileSync(join(folder, 'notes.txt'), 'Collected on Monday.');

  await logs.start();
  await page.getByRole('link', { name: 'Import logs' }).click();
  await dropPaths(page, page.getByText('No logs yet'), [folder]);
  await expect(sourceRow(page, /Security\.evtx/)).toContainText(/Read.*4 Mar 2019.*pc7\.corp/);
  await expect(sourceRow(page, /notes\.txt/)).toContainText('Skipped');

  await page.getByRole('link', { name: 'Dashboard' }).click();
  await expect(page.getByRole('button', { name: 'Period: All logs' })).toBeVisible();
  await expect(page.getByRole('table', { name: /^Time covered/ })).toContainText('4 Mar 2019');
  await page.getByRole('link', { name: /^New 1 / }).click();
  await expect(page.getByText('1–1 of 1')).toBeVisible();

  await logs.visit(SOURCES);
  await page.getByRole('button', { name: 'Select all (2)' }).click();
  await page.getByRole('button', { name: 'Remove selected (2)' }).click();
  await page.getByRole('button', { name: 'Remove', exact: true }).click();
  await expect(page.getByText('No logs yet')).toBeVisible();
  await page.getByRole('link', { name: 'Workbench' }).click();
  await expect(page.getByText('No events have been read')).toBeVisible();
});
