import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { documentAsMarkdown, outlineAsText } from './document-text';
import { toTimesketch } from './timesketch';

const markdown = (...blocks) =>
  documentAsMarkdown({ title: '', blocks, known: new Set(['files.zip']) });

test('prose stays prose in Markdown, and loses its live indicators', () => {
  const text =
    '# no\r\n<b>&lt; ~~x~~ [a](b)\n[c]: /d\n---\n- https://pay.example/x files.zip a.exe';
  expect(markdown({ is: 'quote', text }).split('\n')).toEqual([
    '> \\# no',
    '> \\<b>\\&lt; \\~\\~x\\~\\~ [a]\\(b)',
    '> [c]\\: /d',
    '> \\---',
    '> - hxxps://pay[.]example/x files[.]zip a.exe',
    '',
  ]);
});

test('a value cannot leave its cell or its fence, and shows its unseen characters', () => {
  const cell = [[{ as: 'code', text: 'a | `b`\n\u202Egpj' }]];
  expect(markdown({ is: 'table', columns: [['A', 100]], rows: [[cell]] })).toBe(
    '| A |\n| --- |\n| `` a \\| `b` ⟨U+202E⟩gpj `` |\n',
  );
  expect(markdown({ is: 'record', title: ['R1'], places: [], text: '```\n# 203.0.113.9' })).toBe(
    '### R1\n\n````\n```\n# 203[.]0[.]113[.]9\n````\n',
  );
});

test('plain text has no marks, and is defanged too', () => {
  const blocks = [
    { is: 'heading', level: 2, text: 'Closed' },
    { is: 'list', items: [[['svc_a *'], [], ['see pay.example']]] },
  ];
  expect(outlineAsText({ blocks })).toBe('Closed\n- svc_a *\n  - see pay[.]example\n');
});

test('Timesketch gets times in one format, tags as a list, and no formula', () => {
  const times = ['2019-03-04T08:00:00.1234567Z', '2019-03-04T08:00:01Z'];
  const csv = toTimesketch(
    times.map((timestamp) => ({
      timestamp,
      meaning: 'Event time',
      message: '=SUM(1)\n"a"',
      tags: [],
    })),
  );
  const common = { timestamp_desc: 'Event time', message: `'=SUM(1)\n"a"`, tag: '[]' };
  expect(Papa.parse(csv, { header: true, skipEmptyLines: true }).data).toMatchObject([
    { timestamp: '1551686400123456', datetime: '2019-03-04T08:00:00.123456+00:00', ...common },
    { timestamp: '1551686401000000', datetime: '2019-03-04T08:00:01.000000+00:00', ...common },
  ]);
});
