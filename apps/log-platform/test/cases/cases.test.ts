import { expect, test } from 'vitest';
import { desk, launch, MINUTE, ruleText, START } from '../../../cli/test/log-desk';

const CASE = 'cases/CASE-1';
const minutes = (count, from = 0) => Array.from({ length: count }, (_, at) => launch(from + at));
const whole = (server) =>
  Promise.all(['', '/timeline', '/alerts', '/history'].map((part) => server.get(CASE + part)));

test('a case has one timeline, and keeps all of it through a kill, a re-import and a rule change', async () => {
  const at = desk();
  at.write('rules/again.yml', ruleText({ name: 'again', level: 'low', image: 'probe' }));
  const log = at.log('a.evtx', [
    ...minutes(40),
    launch(-5, { recordId: 9000, Image: 'C:\\quiet.exe' }),
  ]);
  let server = await at.open(log, ...at.ruleFlags);
  const [high, low] = (await server.get('alerts')).items.map(({ id }) => id);
  const post = (path, body) => server.call('POST', path, body, { 'idempotency-key': path });
  const [quiet] = (await server.get('hunt/events?q=quiet.exe')).items;
  const middle = (await server.get(`alerts/${high}/events?offset=30`)).items[0];

  const writes = [
    ['cases', { name: ' Probe ', alertIds: [high] }],
    [`${CASE}/alerts`, { alertIds: [high, low, 'AL-NONE'] }],
    [`${CASE}/pins`, { eventId: quiet.eventId, comment: 'Before it all.' }],
    [`${CASE}/entries`, { time: START - MINUTE, text: "Ana's call; \ud800" }],
    [`${CASE}/notes`, { text: 'Seen.' }],
    [`${CASE}/tasks`, { title: 'Ask Ana', ownerId: 'local' }],
    [`${CASE}/objects`, { object: { kind: 'ip', id: '192.0.2.1', name: '192.0.2.1' } }],
  ];
  const answers = [];
  for (const [path, body] of writes) answers.push((await post(path, body)).body);
  expect(answers[1]).toEqual({ added: [low], already: 1, missing: ['AL-NONE'] });
  await server.call('POST', `${CASE}/pins`, { eventId: middle.eventId });
  await server.call('PUT', `${CASE}/conclusion`, { text: 'A probe.', version: '0' });

  const before = await whole(server);
  const [summary, timeline] = before;
  expect(summary).toMatchObject({ name: 'Probe', alertCount: 2, score: 80, openTaskCount: 1 });
  expect(timeline).toMatchObject({ total: 8, omittedEvents: 68, missingEvents: 0 });
  expect(timeline.items.slice(0, 3)).toMatchObject([
    { id: quiet.eventId, alerts: [], pins: [{ comment: 'Before it all.' }] },
    { entry: { time: START - MINUTE } },
    { time: START, alerts: [{ id: high }, { id: low }], event: { log: 'Sysmon 1' } },
  ]);
  expect(timeline.items.slice(-2)).toMatchObject([
    { id: middle.eventId, pins: [{}], alerts: [{ id: high }, { id: low }] },
    { time: START + 39 * MINUTE, alerts: [{ omitted: 34 }, { omitted: 34 }] },
  ]);
  expect(await server.get(`${CASE}/timeline?unfold=${low}`)).toMatchObject({
    total: 42,
    omittedEvents: 0,
  });
  expect((await server.get(`${CASE}/timeline?keyword=QUIET+all`)).total).toBe(1);
  expect((await server.get(`${CASE}/timeline?keyword=quiet[.]exe`)).total).toBe(1);
  const { nodes, edges } = await server.get(`${CASE}/graph`);
  expect(nodes.map(({ name }) => name)).toEqual(expect.arrayContaining(['quiet.exe', '192.0.2.1']));
  expect(edges.filter(({ eventId }) => !eventId)).toEqual([]);
  for (const filter of [`alertId=${low}`, `eventId=${quiet.eventId}`, 'object=ip:192.0.2.1']) {
    expect((await server.get(`cases?${filter}`)).total).toBe(1);
    expect((await server.get(`cases?${filter}0`)).total).toBe(0);
  }

  await server.stop('SIGKILL');
  at.write('rules/probe.yml', ruleText({ image: 'something-else' }));
  server = await at.open(log, ...at.ruleFlags);
  expect((await post(...writes[1])).body).toEqual(answers[1]);
  for (const [path, body] of writes) expect((await post(path, body)).status).toBeLessThan(300);
  expect((await post(`${CASE}/notes`, { text: 'Other.' })).body.error.code).toBe(400422);
  expect(await whole(server)).toEqual(before);
  expect((await server.call('POST', 'cases', { name: 'Next' })).body.id).toBe('CASE-2');
});

test('a citation whose source was removed says so, until it is imported again', async () => {
  const at = desk();
  const [first, copy] = [at.log('a.evtx', minutes(3)), at.log('b.json', minutes(3))];
  const server = await at.open(first, copy, ...at.ruleFlags);
  const [{ id }] = (await server.get('alerts')).items;
  await server.call('POST', 'cases', { name: 'Probe', alertIds: [id] });
  const [line] = (await server.get(`${CASE}/timeline`)).items;
  await server.call('POST', `${CASE}/pins`, { eventId: line.id, comment: 'The first.' });
  const before = await server.get(`${CASE}/timeline`);

  const sources = (await server.get('sources')).items.map((source) => source.id);
  const citing = async (ids) =>
    (await server.get(`cases?${ids.map((each) => `sourceId=${each}`).join('&')}`)).total;
  expect([await citing(sources.slice(1)), await citing(sources)]).toEqual([0, 1]);
  for (const source of sources) await server.call('DELETE', `sources/${source}`);
  expect(await server.get(`${CASE}/timeline`)).toMatchObject({
    missingEvents: 3,
    items: [
      { missing: true, description: line.description, pins: [{ comment: 'The first.' }] },
      { missing: true, description: 'Ran probe' },
      { missing: true },
    ],
  });

  at.import(first);
  expect(await server.get(`${CASE}/timeline`)).toEqual(before);
});
