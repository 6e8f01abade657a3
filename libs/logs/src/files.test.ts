import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { findFiles, totalBytes } from './files';
import { LIMITS } from './limits';
import { Allowance } from './sources/source';
import { folderOf, read, readPaths, records, upTo, zipOf } from '../test/support';
import { writeEvtx } from './write/evtx';
import { toEvtxDump, toXml } from './write/text';

const evtx = writeEvtx(records(3));
const lines = (count: number) => records(count).map(toEvtxDump).join('\n');

test('finds logs by content in folders and archives, in a stable order', async () => {
  const folder = folderOf({
    'b/notes.evtx': 'Remember the milk',
    'a.txt': evtx,
    'c.gz': gzipSync(evtx),
    'd.zip': await zipOf({
      'in/big.json': lines(3000),
      'x.gz': gzipSync(records(2).map(toXml).join('')),
      'inner.zip': await zipOf({ 'y.evtx': evtx }),
    }),
    'workspace/kept.json': lines(1),
  });
  const options = { exclude: [join(folder, 'workspace')] };
  const files = await readPaths([folder, join(folder, 'a.txt')], options);

  expect(files.map((file) => [relative(folder, file.path), file.format, file.ids.length])).toEqual([
    ['a.txt', 'evtx', 3],
    ['b/notes.evtx', undefined, 0],
    ['c.gz', 'evtx', 3],
    ['d.zip/in/big.json', 'json', 3000],
    ['d.zip/x.gz', 'xml', 2],
    ['d.zip/inner.zip/y.evtx', 'evtx', 3],
  ]);
  const digest = createHash('sha256').update(evtx).digest('hex');
  for (const file of files) if (file.format === 'evtx') expect(file.sha256()).toBe(digest);
  expect(files.reduce((sum, file) => sum + file.bytesRead, 0)).toBe(
    await totalBytes([folder], options),
  );
});

test('a missing path or unknown time zone throws before any file is given', async () => {
  const folder = folderOf({ a: evtx });
  await expect(findFiles([folder, join(folder, 'gone')]).next()).rejects.toThrow(
    /gone: no such file/,
  );
  await expect(findFiles([folder], { timezone: 'Mars' }).next()).rejects.toThrow('not a time zone');
});

test.skipIf(process.platform === 'win32')(
  'loops, broken links and pipes do not stop the walk',
  async () => {
    const folder = folderOf({ z: evtx });
    symlinkSync(folder, join(folder, 'loop'));
    symlinkSync('nowhere', join(folder, 'broken'));
    execFileSync('mkfifo', [join(folder, 'pipe')]);
    expect(await readPaths([folder])).toMatchObject([
      { unreadable: true, problem: expect.stringContaining('no such file') },
      { unreadable: false, problem: expect.stringContaining('pipe') },
      { ids: [1, 2, 3] },
    ]);
  },
);

test.each([
  ['', 'It is empty', false],
  ['[{"event_type":"alert"}]', 'JSON, but holds no records with a time', false],
  ['<?xml version="1.0"?><Sysmon/>', 'XML, but holds no Windows events', false],
  ['[{"Id":1,"ProviderName":"x"}]', 'Export the log as EVTX or XML', true],
  ['{"EventId":1,"EventRecordId":"7","Payload":""}', 'Export the log', true],
  ['<14>Mar 1 10:00:00 pc7 {"EventID":1,"RecordNumber":7}', 'Export the log', true],
  ['Level,Date and Time,Source,Event ID\nInformation,,,1', 'Export the log', true],
  ['Log Name:      Security\nSource: x', 'Export the log', true],
  [Buffer.from(lines(1), 'utf16le'), 'UTF-16 without a byte order mark', true],
  [`${'\0'.repeat(257)}ustar`, 'tar archive', true],
  [gzipSync(evtx).subarray(0, 12), 'cut short', true],
])('says why file %# is not read', async (content, reason, unreadable) => {
  const file = await read(content);
  expect(file.problem).toContain(reason);
  expect([file.format, !!file.unreadable]).toEqual([undefined, unreadable]);
});

test('a gzip that is cut short gives all that it holds', async () => {
  const { ids, problems } = await read(gzipSync(lines(200)).subarray(0, -8));
  expect(ids).toEqual(upTo(200));
  expect(problems).toEqual(['Nothing after line 200 was read: the gzip data is cut short.']);
});

test('gzips joined with cat, and padded, are read through', async () => {
  const part = gzipSync(`${lines(2)}\n`);
  const joined = Buffer.concat([part, part, Buffer.alloc(50_000)]);
  expect(await read(joined)).toMatchObject({ ids: [1, 2, 1, 2], problems: [] });
});

test('a zip that is cut short, locked or altered says so', async () => {
  const stored = Buffer.from(await zipOf({ a: lines(3) }, { level: 0 }));
  expect((await read(stored.subarray(0, 900))).problem).toContain('damaged or cut short');
  expect((await read(await zipOf({ a: evtx }, { password: 'x' }))).problem).toContain(
    'needs a password',
  );
  stored.write('y', stored.indexOf('xxx'));
  const altered = await read(stored);
  expect(altered.problem ?? altered.problems.join()).toContain('cannot be unpacked');
});

test('an entry with a path that climbs is only a name', async () => {
  const zip = Buffer.from(await zipOf({ 'aa/aa/x': evtx })).toString('latin1');
  expect(await read(Buffer.from(zip.replaceAll('aa/aa/x', '../../x'), 'latin1'))).toMatchObject({
    ids: [1, 2, 3],
  });
});

test('archives may nest to the limit and no further', async () => {
  let bytes = evtx;
  for (let depth = 0; depth < LIMITS.archiveDepth; depth++) bytes = gzipSync(bytes);
  expect((await read(bytes)).ids).toEqual([1, 2, 3]);
  expect((await read(gzipSync(bytes))).problem).toContain('nested deeper than the limit of 4');
});

test('text in which no record ever starts is given up', async () => {
  const filler = gzipSync('x'.repeat(4 * 1024 * 1024));
  const { ids, problems } = await read(
    Buffer.concat([gzipSync(`${lines(2)}\n{"`), ...Array(500).fill(filler)]),
  );
  expect(ids).toEqual([1, 2]);
  expect(problems[1]).toContain('so the rest was not read');
});

test('unpacking stops at its limit, which bytes read twice do not use up', async () => {
  const block = Buffer.alloc(1024 * 1024);
  const allowance = new Allowance(0);
  const open = () =>
    allowance.meter(async function* () {
      yield* Array(300).fill(block);
    });
  const length = async (blocks: AsyncIterable<Buffer>, total = 0) => {
    for await (const one of blocks) total += one.length;
    return total;
  };
  const first = open();
  expect(await length(first())).toBe(await length(first()));
  await expect(length(open()())).rejects.toThrow('more than its limit of 512 MB');
});
