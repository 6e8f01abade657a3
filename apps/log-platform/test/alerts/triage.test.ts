import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { desk, launch, MINUTE, START } from '../../../cli/test/log-desk';

test('an alert cites its rule and its records, and pages past the first hundred', async () => {
  const at = desk();
  const log = at.log(
    'a.evtx',
    Array.from({ length: 130 }, (_, index) => launch(index)),
  );
  const server = await at.open(log, ...at.ruleFlags);
  const [{ id }] = (await server.get('alerts')).items;
  const alert = await server.get(`alerts/${id}`);
  expect(alert).toMatchObject({
    score: 80,
    matchCount: 130,
    firstSeen: START,
    lastSeen: START + 129 * MINUTE,
    mainObject: { kind: 'host', id: 'pc7.corp.example' },
    rule: { author: 'Parapet tests', falsePositives: ['An inventory'] },
    techniques: [
      { id: 'T1059.001', name: expect.stringContaining('PowerShell') },
      { name: 'T9999' },
    ],
    graph: { partial: true },
  });
  expect(alert.timeline).toHaveLength(100);

  const { items, total } = await server.get(`alerts/${id}/events?offset=100`);
  expect([items.length, total, items[0].time]).toEqual([30, 130, START + 100 * MINUTE]);
  expect(await server.get(`events/${items[0].eventId}`)).toMatchObject({
    raw: expect.stringContaining('<EventRecordID>6001</EventRecordID>'),
    origins: [
      {
        path: log,
        record: '6001',
        sha256: createHash('sha256').update(readFileSync(log)).digest('hex'),
      },
    ],
    matches: [{ alertId: id, fields: ['Image'] }],
  });
  expect((await server.call('GET', 'events/1_zz')).status).toBe(404);

  const second = START / 1000 + 129 * 60;
  expect(
    (await server.get(`alerts?from=${second}&to=${second}&severity=high&owner=none`)).total,
  ).toBe(1);
  expect((await server.get(`alerts?from=${second + 1}`)).total).toBe(0);
  expect((await server.get('alerts?status=closed')).total).toBe(0);
  const { buckets } = await server.get(`alert-histogram?from=${START / 1000}&to=${second}`);
  expect(buckets.map(({ high }) => high).join('')).toMatch(/^0+1$/);
  expect(await server.get('overview')).toMatchObject({
    backlog: { new: 1, high: 1, closed: 0 },
    topRules: [{ alerts: 1, matches: 130 }],
    topHosts: [{ host: { id: 'pc7.corp.example' }, score: 80, level: 'high' }],
    logs: [{ events: 130, firstEvent: START }],
    rules: { loaded: 1, blind: 0 },
  });
});

test('work is acknowledged only once it would survive a kill, and is never overwritten', async () => {
  const at = desk();
  let server = await at.open(at.log('a.evtx', [launch(0)]), ...at.ruleFlags);
  const [{ id }] = (await server.get('alerts')).items;
  const change = (body) => server.call('PATCH', `alerts/${id}`, body);

  at.import(at.log('b.evtx', [launch(1)]));
  const stale = await change({ version: 1, status: 'closed', matchCount: 1 });
  expect(stale).toMatchObject({ status: 409, body: { error: { code: 409002 } } });
  const both = await Promise.all(
    ['closed', 'in_progress'].map((status) => change({ version: 1, status, ownerId: 'local' })),
  );
  expect(both.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect((await change({ version: 2, ownerId: 'nobody' })).status).toBe(400);
  const addNote = (text) =>
    server.call('POST', `alerts/${id}/notes`, { text }, { 'idempotency-key': 'first-note' });
  const { body: saved } = await addNote(' Known tool. ');

  await server.stop('SIGKILL');
  server = await at.open();
  expect((await addNote('Another note.')).body.error.code).toBe(400422);
  expect((await addNote(' Known tool. ')).body).toEqual(saved);
  expect(await server.get(`alerts/${id}`)).toEqual(saved);
  expect(saved).toMatchObject({
    version: 2,
    owner: { id: 'local' },
    notes: [{ text: 'Known tool.' }],
  });
  expect((await server.get(`audit-log?keyword=${id}`)).total).toBe(2);
});

test('removing a source keeps shared events and worked alerts, which a new import makes whole', async () => {
  const at = desk();
  const mistake = at.log('mistake.evtx', [launch(0), launch(200), launch(400)]);
  const server = await at.open(mistake, at.log('right.evtx', [launch(0)]), ...at.ruleFlags);
  const [, worked, untouched] = (await server.get('alerts?sort=lastSeen&order=asc')).items;
  await server.call('POST', `alerts/${worked.id}/notes`, { text: 'Keep me.' });

  const [{ id }] = (await server.get('sources?keyword=mistake')).items;
  expect((await server.call('DELETE', `sources/${id}`)).status).toBe(204);
  expect((await server.call('DELETE', `sources/${id}`)).status).toBe(404);
  expect((await server.get('sources')).items).toMatchObject([{ events: 1, duplicates: 0 }]);
  expect((await server.get('coverage')).events).toBe(1);
  expect((await server.call('GET', `alerts/${untouched.id}`)).status).toBe(404);
  expect(await server.get(`alerts/${worked.id}`)).toMatchObject({
    missingEvents: 1,
    timeline: [],
    notes: [{ text: 'Keep me.' }],
  });

  expect(at.import(mistake)).toMatchObject({ events: 2, alerts: 3 });
  const restored = await server.get(`alerts/${worked.id}`);
  expect([restored.missingEvents, restored.timeline.length]).toEqual([undefined, 1]);
  expect((await server.get(`alerts/${untouched.id}`)).id).toBe(untouched.id);
});
