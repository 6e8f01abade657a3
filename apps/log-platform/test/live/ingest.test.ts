import { hash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { desk, launch } from '../../../cli/test/log-desk';
import { jsonLines } from '../../../cli/test/log-files';
import { alertsOf, bellOf, eventCount, eventually, ingest, sourcesOf } from './support';

const VISIT = '{"time":"2024-05-06T08:00:00Z","user":"ana","action":"visit"}';

test('sent events are stored once, cite their request, and raise alerts', async () => {
  const at = desk();
  const server = await at.open(...at.ruleFlags);
  const launches = jsonLines([launch(0), launch(1)]);
  expect(await ingest(server, launches)).toMatchObject({ status: 200, events: 2, duplicates: 0 });
  expect(await ingest(server, gzipSync(launches))).toMatchObject({ events: 0, duplicates: 2 });

  const visits = `[${VISIT},${VISIT}]`;
  const keyed = { 'idempotency-key': 'k1', query: '?source=web1' };
  expect(await ingest(server, visits, keyed)).toMatchObject({ events: 2 });
  expect(await ingest(server, visits, keyed)).toMatchObject({ events: 0, duplicates: 2 });
  const twice = await Promise.all([ingest(server, VISIT), ingest(server, VISIT)]);
  expect(twice.map(({ events }) => events)).toEqual([1, 1]);

  const mixed = `{"user":"nobody"}\n{"time": broken\n${VISIT.replace('ana', 'ben')}\n`;
  const name = `request ${hash('sha256', mixed).slice(0, 12)}`;
  expect(await ingest(server, mixed)).toMatchObject({
    status: 200,
    events: 1,
    rejected: 2,
    problems: [
      `In ${name}: The record at line 1 was left out: it has no time.`,
      expect.stringContaining('line 2 was left out: it is not valid JSON'),
    ],
  });
  const [found] = (await server.get('hunt/events?q=ben')).items;
  expect((await server.get(`events/${found.eventId}`)).origins).toMatchObject([
    { path: expect.stringMatching(/^ingest\/[^/]+\/\d{4}-\d\d-\d\d$/), record: `${name}, line 3` },
  ]);
  expect(await eventCount(server)).toBe(7);
  expect(await sourcesOf(server)).toMatchObject([
    { live: true, status: 'partial', events: 5, duplicates: 2, rejected: 2 },
    { path: expect.stringContaining('/web1/'), status: 'read', events: 2, duplicates: 2 },
  ]);

  await eventually(() => bellOf(server)).toMatchObject([
    { description: 'Ran probe · pc7.corp.example' },
  ]);
  expect(await alertsOf(server)).toMatchObject([{ matchCount: 2 }]);

  const refusals = [
    [401, VISIT, { authorization: 'Bearer wrong' }],
    [400, 'Dear diary'],
    [400, gzipSync(VISIT).subarray(0, 30)],
    [400, VISIT, { query: '?source=../up' }],
    [400, VISIT, { query: '?timezone=Mars' }],
    [413, gzipSync(Buffer.alloc(33 * 2 ** 20, ' '))],
    [415, VISIT, { 'content-encoding': 'br' }],
  ];
  for (const [status, ...request] of refusals)
    expect(await ingest(server, ...request)).toMatchObject({ status });
  expect(await ingest(server, '')).toMatchObject({ status: 200, events: 0, rejected: 0 });
  expect(await eventCount(server)).toBe(7);
});
