import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { promisify } from 'node:util';
import { TextWriter, Uint8ArrayReader, ZipReader } from '@zip.js/zip.js';
import { clipboard } from '../support/drawer';
import { expect, test } from '../support/test';
import { typeInto } from '../support/typing';
import { openSimulator } from './simulator';

// The mock listens on this machine, so no proxy may stand between.
const shell = (script) =>
  promisify(execFile)('sh', ['-c', script], { env: { PATH: process.env.PATH } });

/** From a submitted run to the bell, the alert that the page promised, and an object's drawer. */
async function followDetection({ page, world, drawer }, { dialog, runs }, alertName, objectName) {
  await expect(dialog).toContainText(`Workbench › Alerts shows “${alertName}”.`);
  await expect(runs.first()).toContainText('Submitted');
  await world.advance(30_000);
  await expect(runs.first()).toContainText(/Alert raised after \d+ s.*Detected/);
  await dialog.getByRole('button', { name: 'Close' }).click();

  await page.getByRole('button', { name: /^Notifications/ }).click();
  await page.getByRole('link', { name: `Simulation detected: ${alertName}` }).click();
  const main = page.getByRole('main');
  await expect(main.getByRole('heading', { name: alertName, level: 1 })).toBeVisible();
  await main.getByRole('link', { name: objectName, exact: true }).first().click();
  await expect(drawer.getByRole('heading', { name: objectName, exact: true })).toBeVisible();
}

/** Downloads an archive as a user would, checks it against the page, and runs its shell script. */
async function runScript(page, dialog, name) {
  const row = dialog.getByRole('listitem', { name });
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    row.getByRole('link', { name: 'Download' }).click(),
  ]);
  const bytes = await readFile(await download.path());
  const sha256 = createHash('sha256').update(bytes).digest('hex');
  await expect(row).toContainText(`${sha256.slice(0, 46)}…`);
  await row.getByRole('button', { name: 'Copy SHA-256' }).click();
  expect(await clipboard(page)).toBe(sha256);

  await dialog.getByRole('button', { name: 'Copy password' }).click();
  const [entry] = await new ZipReader(new Uint8ArrayReader(new Uint8Array(bytes)), {
    useWebWorkers: false,
  }).getEntries();
  const { stdout } = await shell(
    await entry.getData(new TextWriter(), { password: await clipboard(page) }),
  );
  expect(stdout).toMatch(/^Demo: .*\nReported\./);
}

test('an endpoint script', async ({ page, world, drawer }) => {
  const simulator = await openSimulator({ page, world }, 0);
  await runScript(page, simulator.dialog, 'Credential dumping');
  await followDetection({ page, world, drawer }, simulator, 'Credential dumping', hostname());
});

test('the AI script', async ({ page, world, drawer }) => {
  const simulator = await openSimulator({ page, world }, 1);
  await runScript(page, simulator.dialog, 'Prompt injection');
  await followDetection(
    { page, world, drawer },
    simulator,
    'Prompt injection against an LLM application',
    hostname(),
  );
});

test('three scripts that make an insight', async ({ page, world, drawer }) => {
  const simulator = await openSimulator({ page, world }, 2);
  for (const name of ['T1007', 'T1003', 'T1053']) await runScript(page, simulator.dialog, name);
  await expect(simulator.runs).toHaveCount(4);
  await followDetection(
    { page, world, drawer },
    simulator,
    'Discovery, credential theft and persistence on one endpoint',
    hostname(),
  );
});

test('network sensor traffic', async ({ page, world, drawer }) => {
  const simulator = await openSimulator({ page, world }, 1, 2);
  await simulator.dialog.getByRole('button', { name: 'Copy command' }).click();
  await shell(await clipboard(page));
  await followDetection(
    { page, world, drawer },
    simulator,
    'Command-and-control callback',
    'callback-test.example',
  );
});

test('a TippingPoint attack', async ({ page, world, drawer }) => {
  const simulator = await openSimulator({ page, world }, 1, 5);
  await simulator.run.click();
  await followDetection(
    { page, world, drawer },
    simulator,
    'Exploit attempt blocked at the network edge',
    '10.20.250.30',
  );
});

test('a behaviour anomaly', { tag: '@main' }, async ({ page, world, drawer }) => {
  const simulator = await openSimulator({ page, world }, 5);
  await simulator.choose('Scenario', 'Lateral movement via SMB');
  await simulator.choose('Appliance', 'ddi-dc-01 (10.20.250.21)');
  await typeInto(simulator.field('Server IP 3'), ' 10.77.0[.]3 ');
  await simulator.run.click();
  await followDetection(
    { page, world, drawer },
    simulator,
    'Lateral movement via SMB',
    '10.77.0.3',
  );
  await expect(page.getByRole('main')).toContainText('ddi-dc-01 (10.20.250.21)');
});

test('a threat actor', async ({ page, world, drawer }) => {
  const simulator = await openSimulator({ page, world }, 6);
  await simulator.choose('Scenario', 'Black Basta');
  await simulator.choose('Appliance', 'vns-hq-01 (10.20.250.11)');
  await simulator.field('srv-dc01-demo').fill('10.77.0.10');
  await simulator.run.click();
  await followDetection(
    { page, world, drawer },
    simulator,
    'Black Basta ransomware preparation',
    'srv-dc01-demo',
  );
  await expect(page.getByRole('main')).toContainText('srv-dc01-demo (10.77.0.10)');
});

test('a cloud sign-in', async ({ page, world, drawer }) => {
  const simulator = await openSimulator({ page, world }, 3);
  await simulator.run.click();
  await followDetection(
    { page, world, drawer },
    simulator,
    'Sign-ins from two distant places',
    'simulation.user',
  );
});

test('a container', async ({ page, world, drawer }) => {
  const simulator = await openSimulator({ page, world }, 4);
  await simulator.choose('Cluster', 'prod-eu');
  await simulator.run.click();
  await followDetection(
    { page, world, drawer },
    simulator,
    'Shell started in a container',
    'simulation-prod-eu',
  );
});

test.describe('a user who may not open Workbench', () => {
  test.use({ scenario: { denyMenu: [5] } });

  test('sees that a run was detected, without a link to its alert', async ({ page, world }) => {
    await world.open('/users/about?simulator=3');
    const run = page.getByRole('list', { name: 'Recent runs' }).getByRole('listitem').first();
    await page.getByRole('button', { name: 'Run simulation' }).click();
    await expect(run).toContainText('Submitted');
    await world.advance(30_000);
    await expect(run).toContainText(/Alert raised after \d+ s.*Detected/);
    await expect(run.getByRole('link')).toHaveCount(0);
  });
});
