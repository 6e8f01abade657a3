import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { desk, launch } from '../../../cli/test/log-desk';
import { compareViews, pairOf } from './compare';
import { gate, hunted, NODE, open, run } from './support';

const EVENTS = 20_000;
const records = (from, length) =>
  Array.from({ length }, (_, n) =>
    launch((from + n) / 60, {
      ProcessId: `${from + n}`,
      Image: n % 5000 ? 'C:\\quiet.exe' : 'C:\\Tools\\probe.exe',
    }),
  );
const documentsIn = ({ url, body }) =>
  url.includes('_bulk') ? body.split('{"index"').length - 1 : 0;

test('a move that is killed goes on where it was, and changes no answer', async () => {
  const [at, front] = [desk(), await gate()];
  const command = (...words) => run([...words, '--workspace', at.workspace]);
  const gone = at.log('a-gone.json', records(EVENTS, 10));
  await command('import', gone, at.log('b.json', records(0, EVENTS)), ...at.ruleFlags);
  expect(await command('open', '--store', front.url)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('parapet store move'),
  });

  const moving = command('store', 'move', '--store', front.url);
  let sent = 0;
  front.intercept = (call, pass) => {
    if ((sent += documentsIn(call)) > 10_000) return void moving.child.kill('SIGKILL');
    return pass(call);
  };
  expect((await moving).status).toBeNull();
  expect((await command('store', 'status')).stdout).toContain('A move has sent 8,192 events');

  // The workspace is still whole, and may change before the move goes on.
  const server = await open(at.workspace, '');
  const [source] = (await server.get('sources?keyword=a-gone')).items;
  await server.call('DELETE', `sources/${source.id}`);
  const [{ eventId }] = (await hunted(server, 'quiet')).items;
  const alertIds = (await server.get('alerts')).items.map(({ id }) => id);
  await server.call('POST', 'cases', { name: 'Moved', alertIds });
  await server.call('POST', 'cases/CASE-1/pins', { eventId });
  await server.stop();
  cpSync(at.workspace, join(at.folder, 'copy'), { recursive: true });

  const [before, after] = [await open(join(at.folder, 'copy'), ''), await open(at.workspace, '')];
  sent = 0;
  front.intercept = (call, pass) => ((sent += documentsIn(call)), pass(call));
  expect(await command('store', 'move')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/has 20,000 events in .* The counts agree/),
  });
  expect(sent).toBe(EVENTS - (8192 - 10));
  const both = pairOf(before, after);
  await compareViews(both, ['*', 'probe'], ['probe']);
  const cited = (await both.get('cases/CASE-1/timeline')).items.map(({ id }) => id);
  expect(cited).toHaveLength(5);
  for (const id of cited) expect((await both.get(`events/${id}`)).origins).toHaveLength(1);
  expect((await command('backup', join(at.folder, 'backup'))).stdout).toMatch(
    /does not hold:\n.*events in OpenSearch/,
  );

  front.shut();
  expect((await after.call('GET', 'hunt/events?q=quiet')).status).toBe(503);
});

test('a move whose counts differ leaves every event in the workspace', async () => {
  const [at, front] = [desk(), await gate()];
  const command = (...words) => run([...words, '--workspace', at.workspace]);
  await command('import', at.log('pc.json', records(0, 5)), ...at.ruleFlags);
  front.intercept = async (call, pass) => {
    if (!documentsIn(call)) return pass(call);
    const { json } = await pass({ ...call, body: call.body.replace(/.*\n.*\n/, '') });
    return { status: 200, json: { items: [{ index: { status: 201 } }, ...json.items] } };
  };
  expect(await command('store', 'move', '--store', front.url)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('lacks 1 of the 5 events'),
  });
  expect((await command('store', 'status')).stdout).toContain('keeps its 5 events itself');
  front.open();
  expect(await command('store', 'move')).toMatchObject({ status: 0 });
  expect((await hunted(await open(at.workspace, ''), '*')).total).toBe(5);
});

test('matches that were hidden during a move come back with their events', async () => {
  const at = desk();
  const server = await open(at.workspace, '', [
    at.log('pc.json', [launch(0), launch(100)]),
    ...at.ruleFlags,
  ]);
  const probes = async () => (await server.get('alerts?q=Image:*probe.exe')).total;
  expect(await probes()).toBe(2);
  const [alert] = (await server.get('alerts')).items;
  const { rules, logSource, conditions } = await server.get(`alerts/${alert.id}/exception-draft`);
  const scope = { ruleIds: rules.map(({ id }) => id), logSource, conditions };
  const added = await server.call('POST', 'exceptions', {
    title: 'Known',
    reason: 'Daily.',
    scope,
  });
  expect(await probes()).toBe(0);

  const moved = await run(['store', 'move', '--store', NODE, '--workspace', at.workspace]);
  expect(moved.status).toBe(0);
  await server.call('DELETE', `exceptions/${added.body.id}`);
  expect(await probes()).toBe(2);
});
