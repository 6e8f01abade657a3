import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { identityOf } from './products';
import { clearedLog } from './windows/cleared-log';
import { LIMITS } from './limits';
import { read, record, records, upTo } from '../test/support';
import { writeEvtx } from './write/evtx';
import type { WindowsRecord } from './write/record';
import { toEvtxDump, toNxlog, toWinlogbeat, toXml } from './write/text';

type Write = (all: WindowsRecord[]) => string;
const indented = (json: string, spaces = 2) => JSON.stringify(JSON.parse(json), null, spaces);
const array: Write = (all) => `[${all.map(toEvtxDump).join()}]`;

const TEXT: Record<string, Write> = {
  'evtx_dump lines': (all) => `${all.map(toEvtxDump).join('\n')}\n`,
  'evtx_dump with headings': (all) =>
    all.map((one) => `Record ${one.recordId}\n${indented(toEvtxDump(one))}\n`).join(''),
  'an array on one line': array,
  'an indented array': (all) => indented(array(all), 4),
  'objects run together': (all) => all.map(toEvtxDump).join(''),
  Winlogbeat: (all) => all.map(toWinlogbeat).join('\n'),
  NXLog: (all) => all.map(toNxlog).join('\r\n'),
  'Event Viewer XML': (all) =>
    `<?xml version="1.0"?>\r\n<Events>${all.map(toXml).join('')}</Events>`,
  'wevtutil XML': (all) => all.map(toXml).join('\r\n'),
};

const essence = async (content: string | Uint8Array) => {
  const { events, problems } = await read(content);
  return { problems, events: events.map((event) => [identityOf(event), { ...event.fields }]) };
};

describe.each(Object.entries(TEXT))('%s', (format, write) => {
  test('gives the same fields and identity as EVTX', async () => {
    const name = fc.constantFrom(
      'Image',
      'Threat Name',
      'Data',
      'Channel',
      'Level',
      '__proto__',
      'constructor',
    );
    const value = fc.oneof(
      fc.string({ unit: 'grapheme' }),
      fc.string(),
      fc.constantFrom(
        '0x3e7',
        '42',
        'S-1-5-18',
        'a\r\n\tb ',
        '18446744073709551615',
        '</Event>\n{"Event":',
      ),
      fc.uuid().map((id) => `{${id.toUpperCase()}}`),
    );
    const sameAsEvtx = async (data: Record<string, string>[]) => {
      const all = data.map((one, index) => record({ recordId: index + 1, data: one }));
      const expected = await essence(writeEvtx(all));
      expect(expected.events).toHaveLength(all.length);
      // Winlogbeat keeps only the names of keywords, and Sysmon's has none.
      if (format === 'Winlogbeat') for (const [, fields] of expected.events) delete fields.Keywords;
      expect(await essence(write(all))).toEqual(expected);
    };
    const data = fc.array(fc.dictionary(name, value), { minLength: 1, maxLength: 4 });
    await fc.assert(fc.asyncProperty(data, sameAsEvtx), { numRuns: 12, seed: 5 });
  });

  test('is cut into batches between records', async () => {
    const { ids, problems, batches } = await read(write(records(500, 5000)));
    expect({ ids, problems }).toEqual({ ids: upTo(500), problems: [] });
    expect(batches).toBeGreaterThan(1);
  });

  test('reads the same with a byte order mark, CRLF or UTF-16', async () => {
    const text = write(records(3));
    const saved = `\ufeff${text.replace(/\r?\n/g, '\r\n')}`;
    const expected = await essence(text);
    expect(await essence(saved)).toEqual(expected);
    expect(await essence(Buffer.from(saved, 'utf16le'))).toEqual(expected);
    expect(await essence(Buffer.from(saved, 'utf16le').swap16())).toEqual(expected);
  });

  test.each([0, 1, 2])('loses only record %i when that is damaged', async (index) => {
    const damaged = write(records(3)).replace(new RegExp(`\\{${index}\\} x+["<]`), '');
    const { ids, rejected, problems } = await read(damaged);
    expect(ids).toEqual(upTo(3).filter((id) => id !== index + 1));
    expect(rejected).toBe(1);
    expect(problems).toEqual([expect.stringMatching(/^The record at line \d+.* was left out: /)]);
  });

  test('keeps the whole records of a file that is cut short', async () => {
    expect(await read(write(records(3)).slice(0, -60))).toMatchObject({ ids: [1, 2], rejected: 1 });
  });

  test('loses only a record that is past the limit', async () => {
    const all = records(3);
    all[1]!.data.CommandLine = 'x'.repeat(LIMITS.recordBytes * 1.6);
    const { ids, problems } = await read(write(all));
    expect(ids).toEqual([1, 3]);
    expect(problems).toEqual([expect.stringContaining('larger than the limit of 4 MB')]);
  });
});

test('a problem names its line, in any batch', async () => {
  const lines = records(400, 5000).map(toEvtxDump);
  lines[389] = '{"weather": "fine"}';
  expect((await read(lines.join('\n'))).problems).toEqual([
    'The record at line 390 was left out: it is not an event of a known kind.',
  ]);
});

test('every bad record is counted, and only the first are named', async () => {
  const { rejected, problems } = await read(`${toEvtxDump(record())}${'\n{'.repeat(50)}`);
  expect(rejected).toBe(50);
  expect(problems.slice(LIMITS.problemsPerBatch)).toEqual(['40 more problems followed.']);
});

test('deep nesting is refused', async () => {
  const json = toEvtxDump(record()).replace(
    '"Image":',
    `"a":${'['.repeat(9999)}${']'.repeat(9999)},$&`,
  );
  const xml = toXml(record()).replace('<EventData>', `$&${'<a>'.repeat(9999)}`);
  for (const text of [json, xml])
    expect((await read(text)).problems[0]).toContain('nests deeper than 64');
});

test('text in a Windows code page is read, with a warning', async () => {
  const { ids, problems } = await read(Buffer.from(records(2).map(toXml).join('\n'), 'latin1'));
  expect(ids).toEqual([1, 2]);
  expect(problems).toEqual([expect.stringContaining('Save the file as UTF-8')]);
});

test('data with the name of a System value leaves that value alone', async () => {
  const cleared = { provider: 'Microsoft-Windows-Eventlog', channel: 'System', eventId: 104 };
  const [event] = (await read(writeEvtx([record({ ...cleared, data: { Channel: 'Setup' } })])))
    .events;
  expect(event!.fields).toMatchObject({ Channel: 'System', EventData_Channel: 'Setup' });
  expect(clearedLog(event!)).toBe('Setup');
  expect(
    clearedLog({ ...event!, fields: { ...event!.fields, Provider_Name: 'Other' } }),
  ).toBeUndefined();
});

test('a record with no id has no identity, and is named by its place', async () => {
  const line = toNxlog(record()).replace('"RecordNumber":7,', '');
  const [, second] = (await read(`${line}\n${line}`)).events;
  expect([identityOf(second!), second!.record, second!.raw()]).toEqual([undefined, 'line 2', line]);
});
