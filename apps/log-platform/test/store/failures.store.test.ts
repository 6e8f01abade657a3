import { dirname } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { desk, launch, ruleText } from '../../../cli/test/log-desk';
import { openWorkspace } from '../../../cli/test/open-workspace';
import { ingest, line } from '../live/support';
import { gate, hunted, NODE, open, run } from './support';

const quiet = (minutes) => launch(minutes, { Image: 'C:\\quiet.exe', CommandLine: 'quiet' });
const causeOf = ({ status, body }) => [status, body.error.causes[0].reason];
const storeOf = async (server) => (await server.get('coverage')).store;
const SLOWLY = { timeout: 120_000, interval: 250 };

async function behindGate() {
  const [at, front] = [desk(), await gate()];
  const args = [at.log('first.json', [launch(0), quiet(1), quiet(2)]), ...at.ruleFlags];
  const server = await open(at.workspace, front.url, args);
  const command = (...words) => run([...words, '--workspace', at.workspace]);
  return { at, front, server, command };
}

test('while the cluster is down it says so, triage works, and nothing is lost', async () => {
  const { at, front, server: first, command } = await behindGate();
  await first.stop();
  front.shut();
  const server = await open(at.workspace, '');
  expect(await storeOf(server)).toMatchObject({ status: 'down' });
  expect(causeOf(await server.call('GET', 'hunt/events?q=quiet'))).toEqual([503, 'storeDown']);
  expect(await command('query', 'quiet', '--count')).toMatchObject({ status: 2, stdout: '' });

  const [{ id, version }] = (await server.get('alerts')).items;
  const { timeline, graph } = await server.get(`alerts/${id}`);
  expect(graph.partial).toBe(true);
  expect((await server.get(`events/${timeline[0].eventId}`)).raw).toContain('probe.exe');
  const closed = await server.call('PATCH', `alerts/${id}`, { version, status: 'closed' });
  expect(closed.body.status).toBe('closed');

  const more = at.log('second.json', [quiet(3)]);
  const refused = await command('import', more);
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining('does not answer') });
  expect(await ingest(server, line(1, 'quiet'))).toMatchObject({ status: 503 });
  expect((await server.get('coverage')).events).toBe(3);
  const health = await fetch(`${server.url}/healthz`);
  expect([health.status, await health.json()]).toEqual([200, { status: 'store down' }]);
  const metrics = await (await fetch(`${server.url}/metrics`)).text();
  expect(metrics).toMatch(/^parapet_store_ok 0$/m);
  expect(metrics).toMatch(/^parapet_live_failing 1$/m);

  front.open();
  await expect.poll(() => storeOf(server), SLOWLY).toEqual({ status: 'ok' });
  expect(await command('import', more)).toMatchObject({ status: 0 });
  expect(await ingest(server, line(1, 'quiet'))).toMatchObject({ status: 200, events: 1 });
  expect((await hunted(server, 'quiet')).total).toBe(4);
});

test('live events are refused without asking a cluster that is known to be down', async () => {
  const { front, server } = await behindGate();
  front.shut();
  await expect.poll(() => storeOf(server), SLOWLY).toMatchObject({ status: 'down' });
  const asked = [];
  front.intercept = ({ url }) => void (url.startsWith('/_cluster/health') || asked.push(url));
  expect(await ingest(server, line(1))).toMatchObject({ status: 503, retryAfter: '5' });
  expect(asked).toEqual([]);
});

test.each([
  ['the same rules', ruleText()],
  ['changed rules', ruleText().replace('probe.exe', 'pro?e.exe')],
])('started before its cluster with %s, it reads and watches once that is up', async (_, rule) => {
  const { at, front, server: first } = await behindGate();
  await first.stop();
  front.shut();
  at.write('rules/probe.yml', rule);
  const watched = dirname(at.log('watched/pc.evtx', [launch(600)]));
  const server = await openWorkspace(at.workspace, [watched, '--watch'], {
    wait: false,
    store: '',
  });
  onTestFinished(() => server.stop());
  const coverage = () => server.get('coverage');
  await expect.poll(async () => (await coverage()).failure, SLOWLY).toContain('OpenSearch');

  front.open();
  at.write('watched/auth.log', line(1));
  await expect.poll(async () => (await coverage()).events, SLOWLY).toBe(5);
  await server.imported;
  expect((await server.get('alerts')).total).toBe(2);
  expect((await coverage()).failure).toBeUndefined();
});

test('a source removed while the cluster is down is gone when it is back', async () => {
  const { front, server } = await behindGate();
  const [source] = (await server.get('sources')).items;
  front.shut();
  expect((await server.call('DELETE', `sources/${source.id}`)).status).toBeLessThan(300);
  front.open();
  await expect.poll(() => storeOf(server), SLOWLY).toEqual({ status: 'ok' });
  expect((await hunted(server, '*')).total).toBe(0);
});

test.each([
  ['timed out', { timed_out: true }],
  ['lost a shard', { _shards: { total: 2, successful: 1, failed: 1 } }],
])('a search that %s is never shown as complete', async (_, fault) => {
  const { front, server } = await behindGate();
  front.intercept = async (call, pass) => {
    const { status, json } = await pass(call);
    return { status, json: call.url.includes('_search') ? { ...json, ...fault } : json };
  };
  for (const path of ['hunt/events?q=quiet', 'hunt/counts?by=host.name', 'search?keyword=quiet']) {
    expect(causeOf(await server.call('GET', path)), path).toEqual([503, 'storePartial']);
  }
});

test('only the refused items of a bulk call are sent again', async () => {
  const { at, front, server, command } = await behindGate();
  const sizes = [];
  front.intercept = async (call, pass) => {
    if (!call.url.includes('_bulk')) return pass(call);
    const items = call.body.match(/.*\n.*\n/g);
    if (sizes.push(items.length) > 1) return pass(call);
    const { json } = await pass({ ...call, body: items.slice(3).join('') });
    const busy = { index: { status: 429, error: { type: 'rejected_execution_exception' } } };
    return { status: 200, json: { items: [busy, busy, busy, ...json.items] } };
  };
  const records = Array.from({ length: 10 }, (_, n) => quiet(10 + n));
  expect(await command('import', at.log('second.json', records))).toMatchObject({ status: 0 });
  expect(sizes).toEqual([10, 3]);
  expect((await hunted(server, 'quiet')).total).toBe(12);
});

test('a lost answer to a bulk call doubles nothing, and the alert is still raised', async () => {
  const { at, front, server, command } = await behindGate();
  front.intercept = async (call, pass) => {
    const answer = await pass(call);
    return call.url.includes('_bulk') ? undefined : answer;
  };
  const more = at.log('second.json', [launch(600)]);
  expect(await command('import', more)).toMatchObject({ status: 2 });
  front.open();
  expect(await command('import', more)).toMatchObject({ status: 0 });
  expect((await hunted(server, 'probe')).total).toBe(2);
  expect((await server.get('alerts')).total).toBe(2);
});

test('events that got a 503 and are sent again without a key are found once', async () => {
  const { front, server } = await behindGate();
  front.intercept = async (call, pass) => {
    const answer = await pass(call);
    return call.url.includes('_bulk') ? undefined : answer;
  };
  expect(await ingest(server, line(1, 'resent'))).toMatchObject({ status: 503 });
  front.open();
  expect(await ingest(server, line(1, 'resent'))).toMatchObject({ status: 200, events: 1 });
  expect((await hunted(server, 'resent')).total).toBe(1);
});

test('an index that was closed or deleted is reported', async () => {
  const { server, command } = await behindGate();
  const index = `${/parapet-\w+/.exec((await command('store', 'status')).stdout)[0]}-2019.03`;
  await fetch(`${NODE}/${index}/_close`, { method: 'POST' });
  expect((await server.call('GET', 'hunt/events?q=quiet')).status).toBe(503);
  await server.stop();
  await fetch(`${NODE}/${index}`, { method: 'DELETE' });
  expect(await command('store', 'status')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('has lost 3 events'),
  });
  expect((await command('query', 'quiet')).stderr).toContain('has lost 3 events');
});
