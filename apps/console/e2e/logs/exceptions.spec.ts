import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { jsonLines } from '../../../cli/test/log-files';
import { expect, test } from './support';

const RULE = `
title: Ran probe
logsource: { product: windows, category: process_creation }
detection: { selection: { Image|endswith: probe.exe }, condition: selection }`;

const launch = (day) => ({
  time: `2019-03-0${day}T08:00:00.000Z`,
  recordId: day,
  eventId: 1,
  provider: 'Microsoft-Windows-Sysmon',
  channel: 'Microsoft-Windows-Sysmon/Operational',
  computer: 'pc7.corp.example',
  data: { ProcessId: `410${day}`, Image: 'C:\\Tools\\probe.exe', CommandLine: 'probe.exe --all' },
});

test('two clicks make an exception, which warns, counts what it hides, and can be removed', async ({
  page,
  logs,
}) => {
  const [log, rule] = ['a.jsonl', 'probe.yml'].map((name) => join(logs.folder, name));
  writeFileSync(log, jsonLines([1, 2, 3].map(launch)));
  writeFileSync(rule, RULE);
  await logs.start(log, '--rules', rule, '--no-starter-rules');
  const alerts = async () => (await logs.server.get('alerts?sort=lastSeen&order=asc')).items;
  const [first, second] = await alerts();
  await logs.server.call('PATCH', `alerts/${second.id}`, { version: 1, verdict: 'true_positive' });

  await logs.visit(`/workbench/${first.id}`);
  await page.getByRole('button', { name: 'Add exception' }).click();
  const dialog = page.getByRole('dialog', { name: 'Add exception' });
  await expect(
    dialog.getByRole('group', { name: 'CommandLine', exact: true }).getByRole('textbox'),
  ).toHaveValue('probe.exe --all');
  await expect(dialog).toContainText('It would hide 3 of 3 stored matches. 1 alert would leave');
  await expect(dialog.getByRole('textbox', { name: 'Reason' })).toBeFocused();
  await page.keyboard.type('The nightly inventory');
  const save = dialog.getByRole('button', { name: 'Save exception' });
  await expect(dialog.getByRole('link', { name: second.id })).toBeVisible();
  await expect(save).toBeDisabled();
  await dialog.getByRole('checkbox', { name: 'Hide such activity anyway' }).check();
  await save.click();
  await expect.poll(alerts).toMatchObject([
    { id: first.id, verdict: 'benign', verdictReason: 'The nightly inventory' },
    { id: second.id, verdict: 'true_positive' },
  ]);

  await logs.visit('/app/dm/exceptions');
  await page.getByRole('link', { name: /^Ran probe/ }).click();
  await expect(page.getByRole('heading', { name: '3 hidden matches' })).toBeVisible();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(3);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: /^Remove Ran probe/ }).click();
  await page.getByRole('button', { name: 'Remove', exact: true }).click();
  await expect(page.getByText('No exceptions yet')).toBeVisible();
  expect(await alerts()).toHaveLength(3);
});

test(
  "a sensor's alert offers an exception, and no link to a rule",
  { tag: '@slow' },
  async ({ page, logs }) => {
    const log = join(logs.folder, 'eve.json');
    const record = {
      timestamp: '2019-03-04T08:00:00.000000+0000',
      event_type: 'alert',
      src_ip: '10.0.0.5',
      dest_ip: '203.0.113.9',
      alert: { signature_id: 7, signature: 'Beacon', severity: 1 },
    };
    writeFileSync(log, JSON.stringify(record));
    await logs.start(log);
    await logs.visit('/workbench?preview=1');
    await expect(page.getByRole('button', { name: 'Add exception' })).toBeVisible();
    await expect(page.getByRole('button', { name: 'Why it fired' })).toBeVisible();
    await expect(page.getByRole('link', { name: 'Open the rule' })).toBeHidden();
  },
);

test(
  "a rule links to its alerts, Escape keeps an exception's reason, and the empty queue counts what is hidden",
  { tag: '@slow' },
  async ({ page, logs }) => {
    const [log, rule] = ['a.jsonl', 'probe.yml'].map((name) => join(logs.folder, name));
    writeFileSync(log, jsonLines([1, 2, 3].map(launch)));
    writeFileSync(rule, `id: probe${RULE}`);
    await logs.start(log, '--rules', rule, '--no-starter-rules');
    const [alert] = (await logs.server.get('alerts')).items;

    await logs.visit('/app/dm/rule/probe');
    await page.getByRole('link', { name: '3', exact: true }).click();
    await expect(page.getByRole('row', { name: /Ran probe/ })).toHaveCount(3);

    await logs.visit(`/workbench/${alert.id}`);
    const add = page.getByRole('button', { name: 'Add exception' });
    const reason = page.getByRole('dialog').getByRole('textbox', { name: 'Reason' });
    await add.click();
    await reason.fill('The nightly inventory');
    await page.mouse.click(2, 2);
    await expect(reason).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(reason).toBeHidden();
    await add.click();
    await expect(reason).toHaveValue('The nightly inventory');
    await page.getByRole('button', { name: 'Save exception' }).click();
    await expect(reason).toBeHidden();

    await logs.visit('/workbench?status=new&status=in_progress');
    await page.getByRole('link', { name: 'Exceptions hide 3 matches in all logs.' }).click();
    await expect(page.getByRole('link', { name: /^Ran probe/ })).toBeVisible();
  },
);
