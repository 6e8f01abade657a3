import { expect, test } from 'vitest';
import { read, upTo } from '../../test/support';
import { commonFields, contentOf } from '../products';

const TIME = '2024-03-25T22:20:30';
const timesIn = async (text, options?) =>
  (await read(text, options)).events.map(({ timeMs }) => timeMs);

test.each([
  ...[`${TIME}Z`, '2024-03-25 23:20:30+01:00', '2024/03/25 22:20:30', '25.03.2024 22:20:30'],
  ...['3/25/2024 10:20:30 PM', '25/03/2024 22:20:30', '25/Mar/2024:16:20:30 -0600'],
  ...['Mon, 25 Mar 2024 22:20:30 GMT', 'Mar 25, 2024 @ 22:20:30.000'],
  ...['20240325222030', '20240325T222030Z', 'Monday, March 25, 2024 10:20:30 PM'],
  ...['1711405230', '1711405230000', '1711405230000000', '1711405230.0'],
])('the time %s is read in JSON and in CSV', async (time) => {
  const wanted = [Date.parse(`${TIME}Z`)];
  expect(await timesIn(JSON.stringify({ a: 1, when: { Logged_At: time } }))).toEqual(wanted);
  expect(await timesIn(`Event Time,a\n"${time}",1\n`)).toEqual(wanted);
});

test('a date and a clock may have a column each, in a zone that is given', async () => {
  expect(await timesIn('date;time;a\n2024-03-25;23:20:30;1', { timezone: '+01:00' })).toEqual([
    Date.parse(`${TIME}Z`),
  ]);
});

test('a date that could be read two ways is refused', async () => {
  const { events, problems } = await read('time,a\n03/05/2024 10:20,1');
  expect([events, problems]).toEqual([
    [],
    [expect.stringContaining('either number could be the month')],
  ]);
});

test('with AM or PM the month is first, and the summary says so', async () => {
  const { events, notes } = await read('time,a\n3/5/2024 10:20 PM,1');
  expect([events[0].time, notes]).toEqual([
    '2024-03-05T22:20:00Z',
    [expect.stringContaining('month')],
  ]);
});

const HEADING = 'Timestamp,Source IP,User,URL,Note';
const ROW = `${TIME}Z,10.0.0.5,CORP\\ana,http://pay.example/a,"5"" disk, and\na line"`;
const CSV = `${HEADING}\n${ROW}\n`;

test('columns that are known by name become common fields', async () => {
  const { format, events } = await read(CSV);
  expect([format, events[0].record, events[0].fields.Note]).toEqual([
    'csv',
    'line 2',
    '5" disk, and\na line',
  ]);
  expect(commonFields(events[0])).toMatchObject({
    ...{ 'source.ip': '10.0.0.5', 'user.name': 'ana', 'user.domain': 'CORP' },
    ...{ 'url.domain': 'pay.example', 'event.dataset': 'generic.http' },
  });
});

test.each([
  [
    'from Excel',
    `\ufeffsep=;\r\n${HEADING.replaceAll(',', ';')}\r\n${ROW.replace(/,(?! )/g, ';')}\r\n;;;;\r\n`,
  ],
  ['as Unicode text', Buffer.from(`\ufeff${CSV.replace(/,(?! )/g, '\t')}`, 'utf16le')],
  ['with spaces and a last comma', `${HEADING.replaceAll(',', ', ')},\n\n${ROW},`],
  ['after a file with no rows', `${HEADING}\n${CSV}`],
])('the table %s has the same event', async (_, content) => {
  const { events, problems } = await read(content);
  expect([events.map(contentOf), problems]).toEqual([(await read(CSV)).events.map(contentOf), []]);
});

test('a long table is cut between rows, and a faulty row loses only itself', async () => {
  const { events, problems, batches } = await read(
    `${CSV}${TIME}Z,1\n${upTo(25_000)
      .map(() => ROW)
      .join('\n')}\n${TIME}Z,,,,"open\n${TIME}Z,,,,`,
  );
  expect([events.length, batches > 1]).toEqual([25_002, true]);
  expect(problems).toEqual([
    'The record at line 4 was left out: it has 2 cells, and the heading 5.',
    'The record at line 50005 was left out: a quote in it is not closed.',
  ]);
});

test.each([
  'name,size\na,1\n',
  '{"name":"a","updates":1711405230}',
  'Dear all, see below.\nRegards, Ana',
  '{"name":"a","LastLogonTime":133558788300000000,"time_ns":250000000}',
  '[![badge](a.svg)](b)\n\nIt writes:\n\n```\n{"time":1711405230000}\n```',
  `Fixed a crash, this time for good\n${'Another change\n'.repeat(5)} -- Ana  Mon, 25 Mar 2024 22:20:30 +0000`,
])('what has no time is skipped: %s', async (text) =>
  expect(await read(text)).toMatchObject({ format: undefined }),
);
