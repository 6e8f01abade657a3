import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { folderOf, read, record, records, upTo } from '../../test/support';
import type { Instance } from '../write/bin-xml';
import { element, eventInstance, fileTimeOf } from '../write/event-instance';
import { writeEvtx } from '../write/evtx';
import { headerChecksum } from './chunk-header';
import { ARRAY, CHUNK_BYTES, FILE_HEADER_BYTES, Type } from './layout';
import { fileTime } from './times';

const withData = (data: Instance) => writeEvtx([record()], (one) => eventInstance(one, data));
const utf16 = (text: string) => Buffer.from(text, 'utf16le').toString('hex');

describe('values', () => {
  test.each([
    [Type.string, utf16('Grüße\0'), 'Grüße'],
    [Type.ansiString, '47fc00', 'Gü'],
    [Type.int8, 'ff', '-1'],
    [Type.int16, 'feff', '-2'],
    [Type.int32, 'fdffffff', '-3'],
    [Type.int64, '0000000000000080', '-9223372036854775808'],
    [Type.uint64, 'ffffffffffffffff', '18446744073709551615'],
    [Type.real32, 'cdcc8c3f', '1.1'],
    [Type.real64, '000000000000f83f', '1.5'],
    [Type.boolean, '01000000', 'true'],
    [Type.binary, '00ab', '00AB'],
    [Type.guid, '00112233445566778899aabbccddeeff', '{33221100-5544-7766-8899-AABBCCDDEEFF}'],
    [Type.fileTime, '0000000000000000', '1601-01-01T00:00:00.0000000Z'],
    [Type.systemTime, 'e8070300020005000a0014001e000700', '2024-03-05T10:20:30.007Z'],
    [Type.sid, '01020000000000052000000020020000', 'S-1-5-32-544'],
    [Type.hex32, '00000000', '0x0'],
    [Type.hex64, 'e703000000000000', '0x3e7'],
    [Type.size, '0100000000000080', '0x8000000000000001'],
    [Type.null, '', ''],
    [Type.guid, '0102', '0102'],
    [Type.string | ARRAY, utf16('a\0\0b\0'), ['a', '', 'b']],
    [Type.uint16 | ARRAY, '01000200', ['1', '2']],
    [Type.sid | ARRAY, '010100000000000512000000010100000000000100000000', ['S-1-5-18', 'S-1-1-0']],
  ])('type %i with bytes %s reads as %j', async (type, hex, expected) => {
    const root = element('EventData', {}, element('Data', { Name: 'Value' }, 0));
    const { events } = await read(
      withData({ key: 'a', root, values: [{ type, bytes: Buffer.from(hex, 'hex') }] }),
    );
    expect(events[0]!.fields.Value).toEqual(expected);
    expect((await read(events[0]!.raw())).events[0]!.fields).toEqual(events[0]!.fields);
  });

  test('a time keeps every tenth of a microsecond', () => {
    const date = fc.date({
      min: new Date('1601-01-01Z'),
      max: new Date('9999-12-31Z'),
      noInvalidDate: true,
    });
    const keeps = (at: Date, ticks: number) => {
      const time = at.toISOString().replace('Z', `${ticks}Z`);
      expect(fileTime(new DataView(new Uint8Array(fileTimeOf(time).bytes).buffer), 0)).toBe(time);
    };
    fc.assert(fc.property(fc.noBias(date), fc.integer({ min: 1000, max: 9999 }), keeps), {
      seed: 1,
      numRuns: 500,
    });
  });

  test('UserData gives its leaves and attributes, and renders as it was', async () => {
    const inner = element(
      'Chain',
      { xmlns: 'urn:x', ref: '"a"' },
      element('Name', {}, 'x<'),
      element('Name', {}, 'y'),
    );
    const [event] = (
      await read(withData({ key: 'a', root: element('UserData', {}, inner), values: [] }))
    ).events;
    expect(event!.fields).toMatchObject({ Chain_ref: '"a"', Name: ['x<', 'y'] });
    expect(event!.raw()).toContain(
      '  <UserData>\n    <Chain xmlns="urn:x" ref="&quot;a&quot;">\n      <Name>x&lt;</Name>\n',
    );
  });

  test('two templates with one id stay apart', async () => {
    for (const name of ['First', 'Second']) {
      const root = element('EventData', {}, element(name, {}, 'x'));
      expect(
        (await read(withData({ key: 'same', root, values: [] }))).events[0]!.fields[name],
      ).toBe('x');
    }
  });

  test('a value that multiplies at every level is refused', async () => {
    let data: Instance = { key: 'leaf', root: element('a', {}, 'x'), values: [] };
    for (let level = 0; level < 20; level++) {
      data = { key: 'ten', root: element('a', {}, ...Array(10).fill(0)), values: [data] };
    }
    expect((await read(withData(data))).problems[0]).toContain('expands past the limit');
  });
});

describe('damage', () => {
  const COUNT = 200;
  const clean = writeEvtx(records(COUNT, 3000));
  const log = () => Buffer.from(clean);
  const chunk = (bytes: Buffer, number: number) =>
    bytes.subarray(FILE_HEADER_BYTES + (number - 1) * CHUNK_BYTES).subarray(0, CHUNK_BYTES);
  const idsIn = (number: number) => {
    const [first, last] = [24, 32].map((at) => chunk(log(), number).readUInt32LE(at));
    return upTo(last!).slice(first! - 1);
  };
  const without = (ids: number[]) => upTo(COUNT).filter((id) => !ids.includes(id));
  const dirty = () => {
    const bytes = log();
    bytes.writeUInt16LE(1, 42);
    bytes.writeUInt32LE(1, 120);
    bytes.writeUInt32LE(crc32(bytes.subarray(0, 120)), 124);
    return bytes;
  };

  test('a log that was not closed gives every record, and its unused room none', async () => {
    const bytes = Buffer.concat([
      dirty(),
      Buffer.alloc(CHUNK_BYTES),
      Buffer.alloc(CHUNK_BYTES, 'old'),
    ]);
    expect(await read(bytes)).toMatchObject({ ids: upTo(COUNT), problems: [] });
  });

  test('records written after their chunk header are found', async () => {
    const bytes = dirty();
    const second = chunk(bytes, 2);
    second.writeUInt32LE(second.readUInt32LE(44), 48);
    for (const at of [16, 32]) second.writeUInt32LE(second.readUInt32LE(at) - 1, at);
    second.writeUInt32LE(0, 52);
    second.writeUInt32LE(headerChecksum(second), 124);
    expect(await read(bytes)).toMatchObject({ ids: upTo(COUNT), problems: [] });
  });

  test('a stale record in slack space is not an event', async () => {
    const bytes = Buffer.from(writeEvtx(records(3)));
    const only = chunk(bytes, 1);
    only.copy(only, only.readUInt32LE(48), only.readUInt32LE(44), only.readUInt32LE(48));
    expect(await read(bytes)).toMatchObject({ ids: [1, 2, 3], problems: [] });
  });

  test.each([2, 16])('overwriting chunk %i loses only that, and says so', async (number) => {
    for (const bytes of [log(), dirty()]) {
      chunk(bytes, number).fill(0);
      const { ids, problems } = await read(bytes);
      expect(ids).toEqual(without(idsIn(number)));
      expect(problems).toEqual([
        expect.stringMatching(new RegExp(`chunk ${number}\\b.*lost`, 'i')),
      ]);
    }
  });

  test('records outlive the headers of their file and chunk', async () => {
    const bytes = log().fill(7, 0, 100);
    chunk(bytes, 2).fill(7, 0, 100);
    expect(await read(bytes)).toMatchObject({
      ids: upTo(COUNT),
      problems: [expect.stringContaining('recovered')],
    });
  });

  test('a damaged record loses only itself', async () => {
    const bytes = log();
    const second = chunk(bytes, 2);
    const start = 512 + second.readUInt32LE(516);
    second.fill(0xff, start, start + 100);
    expect(await read(bytes)).toMatchObject({
      ids: without([idsIn(2)[1]!]),
      rejected: 1,
      problems: [`Chunk 2 is damaged: 1 record lost, ${idsIn(2).length - 1} read.`],
    });
  });

  test('a changed value is read, with a warning', async () => {
    const bytes = log();
    bytes.write('y', bytes.indexOf('x\0x\0x'));
    expect(await read(bytes)).toMatchObject({
      ids: upTo(COUNT),
      problems: [expect.stringContaining('checksum')],
    });
  });

  test('a record that was being written keeps its number and time, and gains no values', async () => {
    const bytes = dirty();
    const second = chunk(bytes, 2);
    second.fill(0, second.readUInt32LE(44) + 60);
    const { ids, events, problems, notes } = await read(bytes);
    const id = idsIn(2).at(-1)!;
    expect(ids).toEqual(upTo(COUNT));
    expect([events[id - 1]!.time, events[id - 1]!.fields]).toEqual([
      record().time,
      { EventRecordID: `${id}` },
    ]);
    expect([problems, notes]).toEqual([[], [expect.stringContaining('only partly written')]]);
  });

  test('a file that is cut short gives its whole records, and says what is lost', async () => {
    const end = FILE_HEADER_BYTES + CHUNK_BYTES + chunk(log(), 2).readUInt32LE(48) - 10;
    const { ids, problems } = await read(log().subarray(0, end));
    expect(ids).toEqual([...idsIn(1), ...idsIn(2).slice(0, -1)]);
    expect(problems).toEqual([
      expect.stringContaining('cut short in chunk 2: 1 record lost'),
      expect.stringMatching(/cut short after chunk 2 of \d+/),
    ]);
  });

  test('an empty log is no problem', async () => {
    expect(await read(writeEvtx([]))).toMatchObject({ format: 'evtx', ids: [], problems: [] });
  });
});

test.skipIf(spawnSync('evtxexport', ['-V']).error)(
  'evtxexport reads the same from what we write',
  async () => {
    const bytes = writeEvtx(records(300));
    const { stdout } = spawnSync('evtxexport', [
      '-f',
      'xml',
      join(folderOf({ log: bytes }), 'log'),
    ]);
    const fields = async (content: Uint8Array) =>
      (await read(content)).events.map((event) => event.fields);
    expect(await fields(stdout)).toEqual(await fields(bytes));
  },
);
