import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { toCsv } from './csv';
import { defangProse } from './defang-prose';
import { findingOf } from './finding';
import { toMarkdown } from './note';

const readCsv = (csv) => Papa.parse(csv.slice(1, -2), { delimiter: ',', newline: '\r\n' }).data;

test('awkward names are one inert cell each', () => {
  const csv = toCsv([['<img src=x>', '=SUM(1)', 'a "b"\nc', ' +1\n2', -3, undefined]]);
  expect(csv).toBe(`\uFEFF"<img src=x>","'=SUM(1)","a ""b""\nc","' +1\n2",-3,\r\n`);
});

test('any text comes back from CSV whole, and never as a formula', () => {
  const cell = fc.string({ unit: fc.constantFrom(...'a=+-@",;\n\r\t ü') });
  fc.assert(
    fc.property(fc.array(fc.tuple(cell, cell), { minLength: 1 }), (rows) => {
      const read = readCsv(toCsv(rows));
      expect(read.map((row) => row.map((text) => text.replace(/^'/, '')))).toEqual(rows);
      expect(read.flat().filter((text) => /^\s*[=+\-@]/.test(text))).toEqual([]);
    }),
    { seed: 7 },
  );
});

test.each([
  ['Block a.example. See report.pdf.', 'Block a[.]example. See report.pdf.'],
  ['https://a.example/x, 2001:db8::7', 'hxxps://a[.]example/x, 2001[:]db8[:][:]7'],
  ['ana@corp.example: 192.0.2.1:443', 'ana[@]corp[.]example: 192[.]0[.]2[.]1:443'],
  ['https://a[.]example/x.php or 2001:db8::', 'hxxps://a[.]example/x[.]php or 2001[:]db8[:][:]'],
  ['Shop.Top or 192.0.2.0/24', 'Shop[.]Top or 192[.]0[.]2[.]0/24'],
  ['攻撃者はa.exampleに接続', '攻撃者はa[.]exampleに接続'],
])('%s is passed on as %s', (text, expected) => {
  expect(defangProse(text)).toBe(expected);
});

test('a note keeps names as text, and only the console link live', () => {
  const note = toMarkdown({
    title: 'Mail from <b>',
    comment: 'Block [this](https://a.example/x)\nnow',
    facts: [['Period', 'today']],
    link: { label: 'Link', url: 'https://console.example/?open=ip%3A192.0.2.1' },
    heading: 'Seen',
    lines: ['<img src=x>', '`a\nb`', 'a.example'].map((name) => ({
      label: 'File',
      name,
      remarks: ['High'],
    })),
  });
  expect(note.split('\n').filter(Boolean)).toEqual([
    '# Mail from \\<b>',
    '> Block [this]\\(hxxps://a[.]example/x)',
    '> now',
    '- Period: today',
    '- Link: <https://console.example/?open=ip%3A192.0.2.1>',
    '## Seen',
    '- File: `<img src=x>` · High',
    '- File: `` `a b` `` · High',
    '- File: `a[.]example` · High',
  ]);
});

test('a domain that looks like a file name is defanged throughout, and a file name is not', () => {
  const note = toMarkdown({
    title: 'Trail from files.zip',
    comment: 'invoice.zip came from Files.zip.',
    facts: [],
    link: { label: 'Link', url: 'https://console.example/' },
    heading: 'Steps',
    lines: [{ label: 'Domain', indicator: 'files.zip', name: 'files.zip', remarks: [] }],
  });
  expect(note).toMatch(
    /^# Trail from files\[\.\]zip\n\n> invoice\.zip came from Files\[\.\]zip\.\n/,
  );
  expect(note).toContain('- Domain: `files[.]zip`\n');
});

test.each([
  ['ab'.repeat(20), { type: 'sha1', value: 'ab'.repeat(20) }],
  [`sha256:${'ab'.repeat(32)}`, { type: 'sha256', value: 'ab'.repeat(32) }],
  [`md5:${'ab'.repeat(16)}`, { type: 'md5', value: 'ab'.repeat(16) }],
  ['path:pc7.corp.example|c:\\temp\\pay.example', undefined],
])('the file %s has the indicator %j', (id, indicator) => {
  expect(findingOf({ kind: 'file', id, name: 'a.exe' }).indicator).toEqual(indicator);
});

test('a note cites each event with its files as they are named, and its text harmless', () => {
  const event = {
    time: '2019-03-01T10:00:00.1234567Z',
    log: 'Sysmon 1',
    description: '\u001b[2J<b> fetched\nhttps://pay.example/a',
    matched: [{ name: 'CommandLine', value: 'ping `pay.example`' }],
    places: [{ path: 'pay.example/my_logs.evtx', remarks: ['Record 7'] }],
  };
  const note = toMarkdown({
    title: 'A',
    comment: '',
    facts: [],
    link: { label: 'Open', url: 'http://localhost/' },
    heading: 'Objects',
    lines: [],
    evidence: { heading: 'Events', remarks: ['The first 1 of 2.'], events: [event] },
  });
  expect(note.split('## Events\n\n')[1].split('\n')).toEqual([
    'The first 1 of 2.',
    '',
    '- 2019-03-01T10:00:00.1234567Z · Sysmon 1 · `⟨U+001B⟩[2J<b> fetched hxxps://pay[.]example/a`',
    '  - CommandLine: `` ping `pay[.]example` ``',
    '  - `pay.example/my_logs.evtx` · Record 7',
    '',
  ]);
});

test('the notes of analysts are quoted in the note', () => {
  const entries = [{ byline: 'Ana, noon', text: 'Calls https://a.example/\n# Isolated' }];
  const shared = { title: 'A', comment: '', notes: { heading: 'Notes', entries } };
  const link = { label: 'Link', url: 'https://console.example/' };
  expect(toMarkdown({ ...shared, facts: [], link, heading: 'Objects', lines: [] })).toContain(
    '## Notes\n\nAna, noon\n\n> Calls hxxps://a[.]example/\n> # Isolated\n',
  );
});
