import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { read } from '../../test/support';
import { commonFields, contentOf, describeEvent } from '../products';

const log = (path, columns, rows) =>
  [
    '#separator \\x09',
    '#set_separator\t,',
    '#empty_field\t(empty)',
    '#unset_field\t-',
    `#path\t${path}`,
    `#fields\t${Object.keys(columns).join('\t')}`,
    `#types\t${Object.values(columns).join('\t')}`,
    ...rows.map((row) => row.join('\t')),
    '#close\t2024-03-05-11-00-00\n',
  ].join('\n');

const ENDS = { ts: 'time', 'id.orig_h': 'addr', 'id.resp_h': 'addr', 'id.resp_p': 'port' };
const DNS_COLUMNS = {
  ...ENDS,
  trans_id: 'count',
  rtt: 'interval',
  query: 'string',
  AA: 'bool',
  answers: 'vector[string]',
  notes: 'set[string]',
  qtype_name: 'string',
};
const DNS_ROW = [
  '1709634030.000120',
  '10.0.0.5',
  '10.0.0.53',
  53,
  7,
  '0.250000',
  'M\\xc3\\xbcller.example',
  'T',
  'a\\x2cb\\\\\\x00,203.0.113.5',
  '(empty)',
  '-',
];
const DNS = log('dns', DNS_COLUMNS, [DNS_ROW]);
const HTTP = log('http', { ...ENDS, method: 'string', host: 'string', uri: 'string' }, [
  ['1709634031.000000', '10.0.0.5', '203.0.113.5', 8080, 'GET', 'Pay.example', '/a?b=1'],
]);
const DNS_JSON = {
  ...{ 'id.orig_h': '10.0.0.5', 'id.resp_h': '10.0.0.53', 'id.resp_p': 53, trans_id: 7, rtt: 0.25 },
  ...{ query: 'Müller.example', AA: true, answers: ['a,b\\\\x00', '203.0.113.5'], notes: [] },
};

test('a row keeps its values, and gains the common fields', async () => {
  const { format, events } = await read(DNS);
  expect(format).toBe('zeek');
  expect(events).toMatchObject([{ time: '2024-03-05T10:20:30.000120Z', record: 'line 8' }]);
  expect(events[0].fields).toMatchObject({ _path: 'dns', AA: 'true', notes: [], rtt: '0.25' });
  expect(events[0].fields).not.toHaveProperty('qtype_name');
  expect(commonFields(events[0])).toMatchObject({
    'event.dataset': 'zeek.dns',
    'dns.question.name': 'müller.example',
    'dns.resolved_ip': ['203.0.113.5'],
  });
});

test.each([
  ['gzipped', gzipSync(DNS)],
  ['saved on Windows', `\ufeff${DNS.replaceAll('\n', '\r\n')}`],
  ['as JSON with epoch times and no path', JSON.stringify({ ts: 1709634030.00012, ...DNS_JSON })],
  [
    'as JSON with underscores for dots',
    JSON.stringify({ ts: 1709634030.00012, ...DNS_JSON }).replaceAll('"id.', '"id_'),
  ],
  [
    'as JSON with ISO times',
    JSON.stringify({ _path: 'dns', _write_ts: 'x', ts: '2024-03-05T10:20:30.00012Z', ...DNS_JSON }),
  ],
])('the log %s has the same event', async (_, content) => {
  expect((await read(content)).events.map(contentOf)).toEqual(
    (await read(DNS)).events.map(contentOf),
  );
});

test('logs that were joined each keep their columns, across batches too', async () => {
  const long = log('dns', DNS_COLUMNS, Array(15_000).fill(DNS_ROW));
  const { events, batches, rejected } = await read(HTTP + long + HTTP);
  expect([events.length, rejected]).toEqual([15_002, 0]);
  expect(batches).toBeGreaterThan(1);
  expect(events.slice(-2).map((event) => describeEvent(event))).toEqual([
    '10.0.0.5 looked up müller.example',
    '10.0.0.5 sent GET http://Pay.example:8080/a?b=1',
  ]);
});

test('a row that is cut short loses only itself', async () => {
  const { events, problems } = await read(`${DNS}1709634031.000000\t10.0.0.5`);
  expect(events).toHaveLength(1);
  expect(problems).toEqual([
    'The record at line 10 was left out: it has 2 columns, and its header 11.',
  ]);
});

test('a log with no time, or with no header, is explained', async () => {
  const scripts = await read(log('loaded_scripts', { name: 'string' }, [['base/init.zeek']]));
  expect(scripts.problem).toBe(
    'Zeek\'s loaded_scripts log has no "ts" column, so its rows are not events.',
  );
  expect(await read(DNS_ROW.join('\t'))).toMatchObject({
    unreadable: true,
    problem: expect.stringContaining('without its header'),
  });
});

test('JSON of a log about the sensor itself is known without its path', async () => {
  const tsv = log('capture_loss', { ts: 'time', percent_lost: 'double' }, [
    ['1709634030.5', '0.25'],
  ]);
  const json = await read(JSON.stringify({ ts: 1709634030.5, percent_lost: 0.25 }));
  expect(json.events.map(contentOf)).toEqual((await read(tsv)).events.map(contentOf));
});
