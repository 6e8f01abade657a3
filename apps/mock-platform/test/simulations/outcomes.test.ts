import { expect, test } from 'vitest';
import { START, usePlatform } from '../support/platform';

const platform = usePlatform();

const runsOf = async (world) => (await world.ok('listSimulationRuns')).items;

test('a scenario that is locked lists the run that locks it, with its alert', async () => {
  const world = await platform.world('simulation-locked');
  const submittedAt = START - 540_000;
  const [run, ...others] = await runsOf(world);
  expect(run).toMatchObject({ kind: 'network', status: 'detected', submittedAt });
  expect(others).toEqual([]);
  const alert = await world.ok('getAlert', { path: { id: run.alertId } });
  expect(alert.lastSeen).toBe(submittedAt + 22_000);

  await world.control('post', '/reset');
  expect(await runsOf(world)).toEqual([run]);
});

test("someone else's run in progress is listed, and ends in its alert", async () => {
  const world = await platform.world('simulation-in-progress');
  expect(await runsOf(world)).toMatchObject([{ status: 'submitted', submittedAt: START }]);
  await world.advance(22_000);
  expect(await runsOf(world)).toMatchObject([{ status: 'detected', alertId: 'WB-50001' }]);
  expect((await world.ok('listAuditLog')).items).toEqual([]);
});

test.each([
  [{ detects: false }, 'Simulation not detected in time: sms-hq-01'],
  [{ networkOutcome: 'SMS error' }, 'Simulation failed: sms-hq-01'],
])('with %j, the bell says so', async (simulations, description) => {
  const world = await platform.world({ version: 1, description: 'A bad run.', simulations });
  const { smsUUID, smsIP } = (await world.ok('getNetworkSimulationStatus')).data;
  await world.ok('triggerNetworkSimulation', { body: { smsUUID, smsIP } });
  await world.advance(300_000);
  const { notifications } = await world.ok('listNotifications', { path: { lang: 'en' } });
  expect(notifications[0]).toMatchObject({
    level: 'error',
    description,
    link: '/workbench?simulator=1&simulator.page=5',
  });
});

test.each([
  ['logs-only', { status: 'detected', detectedAt: START + 10_000, loggedAt: START }],
  ['simulation-marker-late', { status: 'notDetected', detectedAt: START + 90_000 }],
  ['simulation-marker-lost', { status: 'notDetected' }],
])('a marker in %s', async (scenario, outcome) => {
  const world = await platform.world(scenario);
  const { marker } = await world.ok('startMarkerSimulation');
  await world.advance(120_000);
  const [run] = await runsOf(world);
  expect(run).toMatchObject({ marker, ...outcome });
  expect('alertId' in run).toBe('detectedAt' in outcome);
});
