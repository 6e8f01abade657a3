import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { KEY, standIn } from '../../../cli/test/virustotal';
import { expectAccessible } from '../support/accessibility';
import { expect, test as base } from './support';

const STATS = { malicious: 3, suspicious: 0, undetected: 0, harmless: 7 };

const test = base.extend({
  service: async ({ browserName: _ }, use) => {
    const service = await standIn({ 'domains/pay.example': { last_analysis_stats: STATS } });
    await use(service);
    service.close();
  },
});

const logged = (message) => `${new Date().toISOString()} web1.corp.example parapet: ${message}\n`;

test("a simulation's marker comes back through a followed log", async ({ page, logs }) => {
  const syslog = join(logs.folder, 'syslog');
  writeFileSync(syslog, logged('Started'));
  await logs.start('--watch', syslog);
  await logs.visit('/workbench');
  await page.getByRole('button', { name: 'Run a simulation' }).click();
  const dialog = page.getByRole('dialog', { name: 'Simulation' });
  await expect(dialog.getByRole('tab')).toHaveCount(0);
  await dialog.getByRole('button', { name: 'Run simulation' }).click();
  const command = await dialog.getByText(/^logger -t parapet /).textContent();
  const runs = dialog.getByRole('list', { name: 'Recent runs' });
  await expect(runs.getByRole('status')).toHaveText('Submitted');

  appendFileSync(syslog, logged(command.split(' ').at(-1)));
  await expect(runs.getByRole('status')).toHaveText('Detected');
  await expect(runs).toContainText(/web1.*from the event to the alert/);
  await expectAccessible(page);
  await runs.getByRole('link', { name: 'Open alert' }).click();
  await expect(page.getByRole('heading', { name: 'Simulation marker in syslog' })).toBeVisible();
});

test('VirusTotal is asked only on a click', { tag: '@slow' }, async ({ page, logs, service }) => {
  const [keyFile, syslog] = [join(logs.folder, 'key'), join(logs.folder, 'syslog')];
  writeFileSync(keyFile, `\ufeff${KEY}\r\n`);
  writeFileSync(syslog, logged('Started'));
  await logs.start(syslog, '--virustotal-key-file', keyFile, '--virustotal-url', service.url);
  const drawer = page.getByRole('dialog', { name: 'Detail profile' });
  async function askAbout(domain, askedBefore) {
    await logs.visit(`/workbench?open=domain:${domain}`);
    await drawer.getByRole('tab', { name: 'External intelligence' }).click();
    await expect(drawer).toContainText('Nothing is sent until you ask');
    expect(service.asked).toHaveLength(askedBefore);
    await drawer.getByRole('button', { name: 'Ask VirusTotal' }).click();
  }

  await askAbout('wiki.corp.example', 0);
  await expect(drawer).toContainText('It never leaves your organisation');
  await askAbout('pay.example', 0);
  await expect(drawer).toContainText('3/10');
  service.quota = 0;
  await drawer.getByRole('button', { name: 'Refresh' }).click();
  await expect(drawer.getByRole('alert')).toContainText('quota is used up');
  expect(service.asked).toHaveLength(2);
});
