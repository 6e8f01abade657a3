import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support';

const RULE = `
title: Guessed password
id: 6f1c1f0e-8a53-4c41-9d0a-3f6b7f2f9a11
author: Ada Example
level: critical
falsepositives: [A forgetful user]
tags: [attack.stealth, attack.t1999]
logsource: { product: windows, service: security }
detection:
  selection: { EventID: 4625, SubStatus: '0xc000006a' }
  condition: selection
`;

const failedLogon = (minute) =>
  JSON.stringify({
    '@timestamp': new Date(Date.UTC(2019, 2, 1, 8, minute)).toISOString(),
    winlog: {
      provider_name: 'Microsoft-Windows-Security-Auditing',
      channel: 'Security',
      event_id: 4625,
      record_id: 1000 + minute,
      computer_name: 'pc7.corp.example',
      event_data: { TargetUserName: 'ada', LogonType: '3', SubStatus: '0xc000006a' },
    },
  });

function write(logs, name, text) {
  writeFileSync(join(logs.folder, name), text);
  return join(logs.folder, name);
}

const start = (logs, log) =>
  logs.start(
    write(logs, 'first.json', log),
    ...['--no-starter-rules', '--rules', write(logs, 'rule.yml', RULE)],
  );

test(
  'an alert of 2019 cites its rule, and the record of its last event',
  { tag: '@main' },
  async ({ page, logs }) => {
    const log = Array.from({ length: 120 }, (_, minute) => failedLogon(minute)).join('\n');
    await start(logs, log);
    await logs.visit('/workbench');
    const row = page.getByRole('row', { name: /Guessed password/ });
    await expect(row).toContainText(/95 Critical.*120.*1 Mar 2019/);
    await row.getByRole('link', { name: 'Guessed password' }).click();
    await expect(page.getByRole('region', { name: 'Rule' })).toContainText(
      /Ada Example.*forgetful/,
    );
    await expect(page.getByRole('link', { name: 'T1999', exact: true })).toHaveAttribute(
      'href',
      'https://attack.mitre.org/techniques/T1999/',
    );

    await page.getByRole('button', { name: 'Next page' }).click();
    const openers = page.getByRole('link', { name: 'Open record' });
    await expect(openers).toHaveCount(20);
    await openers.last().click();
    const record = page.getByRole('dialog', { name: 'Event record' });
    await expect(record.getByRole('row', { name: /^SubStatus/ })).toContainText(
      /Matched.*0xc000006a Wrong password/,
    );
    const sha256 = createHash('sha256').update(log).digest('hex');
    await expect(record).toContainText(
      new RegExp(`first\\.json\\s*Record 1119\\s*SHA-256 ${sha256}`),
    );
  },
);

test(
  'an import joins two open alerts, and neither page loses its draft',
  { tag: '@slow' },
  async ({ page, context, logs }) => {
    await start(logs, [0, 100].map(failedLogon).join('\n'));
    const { items } = await logs.server.get('alerts');
    expect(items).toHaveLength(2);
    const tabs = [page, await context.newPage()];
    for (const [index, tab] of tabs.entries()) {
      await tab.goto(`${logs.server.url}/workbench/${items[index].id}`);
      await tab.getByRole('textbox', { name: 'New note' }).fill('Half a thought');
    }

    logs.run('import', write(logs, 'between.json', failedLogon(50)));
    const [merged] = (await logs.server.get('alerts')).items;
    for (const tab of tabs) {
      await expect(tab.getByText(`${merged.id} · Security 4625 · 3 matches`)).toBeVisible();
      await expect(tab).toHaveURL(new RegExp(`/workbench/${merged.id}$`));
      await expect(tab.getByRole('textbox', { name: 'New note' })).toHaveValue('Half a thought');
    }
  },
);

test(
  'the list catches up on what it missed, and keeps its row',
  { tag: '@slow' },
  async ({ page, logs }) => {
    const onHost = (host) => failedLogon(1).replace('pc7', host);
    let isRefusing = false;
    const sockets = [];
    await page.routeWebSocket(/live$/, (socket) => {
      if (isRefusing) return socket.close();
      socket.connectToServer();
      sockets.push(socket);
    });
    await start(logs, ['pc1', 'pc2', 'pc3'].map(onHost).join('\n'));
    await logs.visit('/workbench?status=new');
    const rows = page.getByRole('table', { name: 'Alerts' }).getByRole('row');
    await expect(rows).toHaveCount(4);
    await rows.nth(2).focus();
    const link = await rows.nth(2).getByRole('link').first().getAttribute('href');
    const nextHost = await rows.nth(3).getByRole('link').last().innerText();

    isRefusing = true;
    await Promise.all(sockets.map((socket) => socket.close()));
    const notice = page.getByText('Live updates have stopped.');
    await expect(notice).toBeVisible();
    const path = link.replace('/workbench', '/ui/ext/v1/alerts');
    const { version } = await logs.server.get(path);
    await logs.server.call('PATCH', path, { version, status: 'closed' });
    isRefusing = false;
    await expect(notice).toBeHidden();
    await expect(rows).toHaveCount(3);
    await expect(rows.filter({ hasText: nextHost })).toBeFocused();
  },
);
