import fc from 'fast-check';
import { expect, test } from 'vitest';
import { afterStartChanged, fieldsOfSpan, readCustomPeriod } from './custom-period';

const NOW = Date.parse('2026-12-01T23:30:00Z');
const valid = {
  fromDate: '2026-03-08',
  fromTime: '01:00:00',
  toDate: '2026-03-08',
  toTime: '03:00:00',
};
const read = (changes, zone = 'UTC') => readCustomPeriod({ ...valid, ...changes }, zone, NOW);
const inUtc = ({ span }) =>
  [span.from, span.to].map((s) => new Date(s * 1000).toJSON().slice(0, 16));

test('the fields are read in the console time zone', () => {
  expect(inUtc(read({}))).toEqual(['2026-03-08T01:00', '2026-03-08T03:00']);
  expect(inUtc(read({}, 'America/Denver'))).toEqual(['2026-03-08T08:00', '2026-03-08T09:00']);
  expect(inUtc(read({}, 'Asia/Kathmandu'))).toEqual(['2026-03-07T19:15', '2026-03-07T21:15']);
});

test('an hour that happens twice is covered both times', () => {
  const night = {
    fromDate: '2026-10-25',
    fromTime: '02:10',
    toDate: '2026-10-25',
    toTime: '02:20',
  };
  expect(inUtc(read(night, 'Europe/Berlin'))).toEqual(['2026-10-25T00:10', '2026-10-25T01:20']);
});

test('times may be typed loosely', () => {
  expect(read({ fromTime: ' 1:00 ', toTime: '０３：００：００' })).toEqual(read({}));
});

test.each([
  [{ fromDate: '' }, { fromDate: 'required' }],
  [{ fromTime: ' ' }, { fromTime: 'required' }],
  [
    { toDate: '', toTime: '' },
    { toDate: 'required', toTime: 'required' },
  ],
  [{ fromDate: '2026-02-30' }, { fromDate: 'date' }],
  [{ toDate: '2026-13-01' }, { toDate: 'date' }],
  [{ toTime: '24:00:00' }, { toTime: 'time' }],
  [{ toDate: '2026-03-07' }, { toDate: 'dateOrder' }],
  [{ toTime: '01:00:00' }, { toTime: 'timeOrder' }],
  [{ toTime: '01:00:01' }, {}],
  [{ fromDate: '2026-12-02', toDate: '2026-12-02' }, { fromDate: 'future' }],
  [{ fromDate: '2026-12-01', toDate: '2026-12-09' }, {}],
])('%o has the problems %o', (changes, problems) => {
  expect(read(changes).problems).toEqual(problems);
});

test('tomorrow in UTC is today in Tokyo', () => {
  expect(read({ fromDate: '2026-12-02', toDate: '2026-12-02' }, 'Asia/Tokyo').problems).toEqual({});
});

test('a later start resets only what it made invalid', () => {
  const after = (changes) => afterStartChanged({ ...valid, ...changes });
  expect(after({ fromDate: '2026-03-09' })).toMatchObject({ toDate: '', toTime: '23:59:59' });
  expect(after({ fromTime: '03:00:00' })).toMatchObject({
    toDate: '2026-03-08',
    toTime: '23:59:59',
  });
  expect(after({ fromTime: '02:59:59' })).toMatchObject({ toTime: '03:00:00' });
});

test('a span shown in the fields reads back as the same wall-clock times', () => {
  const zones = fc.constantFrom('UTC', 'Europe/Berlin', 'America/Denver', 'Australia/Lord_Howe');
  const starts = fc.integer({ min: 1.6e9, max: NOW / 1000 });
  fc.assert(
    fc.property(zones, starts, fc.integer({ min: 3601, max: 1e7 }), (zone, from, length) => {
      const fields = fieldsOfSpan({ from, to: from + length }, zone);
      expect(fieldsOfSpan(readCustomPeriod(fields, zone, NOW).span, zone)).toEqual(fields);
    }),
    { seed: 1 },
  );
});
