import {
  appendFileSync,
  copyFileSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { desk, launch } from '../../../cli/test/log-desk';
import { bellOf, eventCount, eventually, line, lines, sourcesOf } from './support';

function pack(path) {
  writeFileSync(`${path}.gz`, gzipSync(readFileSync(path)));
  rmSync(path);
}

const counts = async (server) =>
  (await sourcesOf(server)).map(({ path, events, duplicates }) => [
    path.split('/').at(-1),
    events,
    duplicates,
  ]);

test('copy-and-truncate and gzip afterwards lose nothing, and have nothing read twice', async () => {
  const at = desk();
  const log = at.write('logs/app.log', lines(0, 50));
  const server = await at.open(log, '--watch');
  await eventually(() => eventCount(server)).toBe(50);
  appendFileSync(log, lines(50, 55));
  copyFileSync(log, `${log}.1`);
  writeFileSync(log, lines(55, 150));
  await eventually(() => counts(server)).toEqual([
    ['app.log', 95, 0],
    ['app.log.1', 55, 0],
  ]);
  pack(`${log}.1`);
  await eventually(() => counts(server)).toEqual([
    ['app.log', 95, 0],
    ['app.log.1.gz', 55, 0],
  ]);
});

test('what was written, rotated and packed while it was dead is read once after a kill', async () => {
  const at = desk();
  at.write('logs/app.log.9', lines(900, 905));
  const log = at.write('logs/app.log', lines(0, 30) + line(29));
  const first = await at.open(log, '--watch');
  await eventually(() => eventCount(first)).toBe(31);
  await first.stop('SIGKILL');

  appendFileSync(log, line(29) + lines(30, 40));
  renameSync(log, `${log}.2`);
  pack(`${log}.2`);
  at.write('logs/app.log.1', lines(40, 50));
  at.write('logs/app.log', lines(50, 60));
  const second = await at.open(log, '--watch');
  await eventually(() => counts(second)).toEqual([
    ['app.log', 10, 0],
    ['app.log.1', 10, 0],
    ['app.log.2.gz', 42, 0],
  ]);
});

test("Zeek's and a table's headings still hold after a restart", async () => {
  const at = desk();
  const conn = (second) => `17149824${second}.000000\tC${second}\t10.0.0.5\t10.0.0.9\n`;
  const header = '#separator \\x09\n#path\tconn\n#fields\tts\tuid\tid.orig_h\tid.resp_h\n';
  const zeek = at.write('logs/conn.log', header);
  const table = at.write('logs/visits.csv', 'time;user\r\n');
  const first = await at.open(dirname(zeek), '--watch');
  appendFileSync(zeek, conn(10));
  appendFileSync(table, '2024-05-06T08:00:00Z;ana\r\n2024-05-06T08:00:01Z;"b');
  await eventually(() => eventCount(first)).toBe(2);
  await first.stop();

  appendFileSync(zeek, conn(11));
  appendFileSync(table, 'en"\r\n');
  const second = await at.open(dirname(zeek), '--watch');
  expect(await sourcesOf(second)).toMatchObject([
    { format: 'zeek', status: 'read', events: 2 },
    { format: 'csv', status: 'read', events: 2 },
  ]);
  const [found] = (await second.get('hunt/events?q=user.name:ben')).items;
  expect((await second.get(`events/${found.eventId}`)).origins).toMatchObject([
    { record: 'line 3' },
  ]);
});

test('a last line with no end is read in time, and taken back if it was only half', async () => {
  const at = desk();
  const log = at.write('logs/app.log', line(0) + line(1, 'the first half').trimEnd());
  const server = await at.open(log, '--watch');
  await eventually(() => eventCount(server)).toBe(2);
  appendFileSync(log, ' and the rest\n');
  const total = async (q) => (await server.get(`hunt/events?q=${q}`)).total;
  await eventually(() => total('rest')).toBe(1);
  expect(await total('half')).toBe(1);
  expect(await counts(server)).toEqual([['app.log', 2, 0]]);
});

test('files that are not text are imported whole, and those that are no logs are listed', async () => {
  const at = desk();
  const folder = dirname(at.log('logs/a.evtx', [launch(0)]));
  at.write('logs/readme.txt', 'Put logs here.\n');
  const server = await at.open(folder, '--watch', ...at.ruleFlags);
  expect(await sourcesOf(server)).toMatchObject([{ events: 1 }, { status: 'skipped' }]);
  at.log('logs/b.evtx', [launch(500)]);
  await eventually(() => bellOf(server)).toHaveLength(2);
});
