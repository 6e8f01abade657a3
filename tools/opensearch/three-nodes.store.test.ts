import { expect, onTestFinished, test } from 'vitest';
import { desk, launch } from '../../apps/cli/test/log-desk';
import { openWorkspace } from '../../apps/cli/test/open-workspace';
import { startNodes } from './nodes';

const EVENTS = 80_000;
const SLOWLY = { timeout: 400_000, interval: 100 };

test('a node that dies during an import takes no acknowledged event with it', async () => {
  const { nodes, url, stop } = await startNodes(3, 512);
  onTestFinished(stop);
  const at = desk();
  const records = Array.from({ length: EVENTS }, (_, n) => launch(n / 60, { ProcessId: `${n}` }));
  const args = [at.log('pc.json', records), '--no-starter-rules'];
  const server = await openWorkspace(at.workspace, args, { store: url, wait: false });
  onTestFinished(() => server.stop());
  const acknowledged = async () => (await server.get('coverage')).events;

  // The cluster's manager is the worst one to lose, and it holds a first copy of a third.
  const managers = await fetch(`${nodes[0].url}/_cat/nodes?h=http,cluster_manager&format=json`);
  const manager = (await managers.json()).find((node) => node.cluster_manager === '*');
  await expect.poll(acknowledged, SLOWLY).toBeGreaterThan(0);
  await nodes.find((node) => node.url.endsWith(manager.http)).kill();
  expect(await acknowledged()).toBeLessThan(EVENTS);

  await expect.poll(async () => (await server.get('coverage')).importing, SLOWLY).toBeUndefined();
  const coverage = await server.get('coverage');
  expect([coverage.events, coverage.failure]).toEqual([EVENTS, undefined]);
  await expect.poll(async () => (await server.get('hunt/events')).total, SLOWLY).toBe(EVENTS);
  const byProcess = await server.get('hunt/counts?by=process.pid&limit=1');
  expect(byProcess).toMatchObject({ total: EVENTS, items: [{ count: 1 }] });
});
