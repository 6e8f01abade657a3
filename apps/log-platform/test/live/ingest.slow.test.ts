import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { desk, launch, ruleText } from '../../../cli/test/log-desk';
import { jsonLines } from '../../../cli/test/log-files';
import { openWorkspace, TOKEN } from '../../../cli/test/open-workspace';
import { parapet } from '../../../cli/test/parapet';
import { alertsOf, eventCount, eventually, ingest, line } from './support';

test('an ingest token can do nothing else, and a resend is known after a kill', async () => {
  const at = desk();
  const first = await at.open();
  const { stdout } = parapet('token', 'add', 'relay', '--workspace', at.workspace);
  const [token] = /\S{32,}/.exec(stdout);
  const headers = { authorization: `Bearer ${token}`, 'idempotency-key': 'batch-1' };
  expect(await ingest(first, line(1), headers)).toMatchObject({ events: 1 });
  const asShipper = { 'x-session-token': token };
  expect((await first.call('GET', 'coverage', undefined, asShipper)).status).toBe(403);
  await first.stop('SIGKILL');

  const second = await at.open();
  expect(await ingest(second, line(1), headers)).toMatchObject({ events: 0, duplicates: 1 });
  expect((await second.get('feeds')).feeds).toMatchObject([{ name: 'relay', events: 1 }]);
});

test('with too much under way it answers 429, and takes the resend afterwards', async () => {
  const server = await desk().open();
  const headers = { authorization: `Bearer ${TOKEN}`, 'content-length': 31 * 2 ** 20 };
  const slow = [0, 1].map(() => request(`${server.url}/ingest`, { method: 'POST', headers }));
  const blank = Buffer.alloc(31 * 2 ** 20, ' '.repeat(1023) + '\n');
  await Promise.all(slow.map((each) => new Promise((sent) => each.write(blank.subarray(1), sent))));
  const large = line(1) + '\n'.repeat(3 * 2 ** 20);
  const send = () => ingest(server, large, { 'idempotency-key': 'k' });
  await eventually(send).toMatchObject({ status: 429, retryAfter: '1' });
  await Promise.all(slow.map((each) => once(each.end('\n'), 'response')));
  expect(await send()).toMatchObject({ status: 200 });
  expect(await eventCount(server)).toBe(1);
});

test('when events cannot be stored it answers 503 and says so, and a watched file waits', async () => {
  const at = desk();
  const log = at.write('logs/app.log', line(1));
  const server = await at.open(log, '--watch');
  const staging = join(at.workspace, 'staging-live');
  rmSync(staging, { recursive: true });
  writeFileSync(log, line(2), { flag: 'a' });
  expect(await ingest(server, line(3))).toMatchObject({ status: 503, retryAfter: '5' });
  await eventually(async () => (await server.get('coverage')).liveFailure).toContain(log);

  at.write('workspace/staging-live/mended', '');
  expect(await ingest(server, line(3))).toMatchObject({ status: 200, events: 1 });
  await eventually(() => eventCount(server)).toBe(3);
  await eventually(() => server.get('coverage')).not.toHaveProperty('liveFailure');
});

test('events sent during an import and a rule rerun miss no rule', async () => {
  const at = desk();
  const other = (id) => launch(id / 6000, { recordId: id, Image: 'C:\\Tools\\other.exe' });
  const many = (from, count) => Array.from({ length: count }, (_, index) => other(from + index));
  at.import(at.log('earlier.json', many(1, 30_000)), ...at.ruleFlags);
  at.write('rules/other.yml', ruleText({ name: 'other' }));

  const later = at.log('later.json', many(100_000, 20_000));
  const server = await openWorkspace(at.workspace, [later], { wait: false });
  try {
    let [sent, isOver] = [0, false];
    void server.imported.then(() => (isOver = true));
    const stages = new Set();
    while (!isOver) {
      const { status } = await ingest(server, jsonLines(many(50_000 + sent, 5)));
      if (status === 200) sent += 5;
      stages.add((await server.get('coverage')).importing?.stage);
    }
    expect([...stages]).toContain('reading');
    await eventually(() => alertsOf(server)).toMatchObject([{ matchCount: 50_000 + sent }]);
  } finally {
    await server.stop();
  }
}, 180_000);
