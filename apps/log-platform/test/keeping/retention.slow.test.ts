import { appendFileSync, utimesSync } from 'node:fs';
import { expect, test } from 'vitest';
import { desk, launch, MINUTE, START } from '../../../cli/test/log-desk';
import { jsonLines } from '../../../cli/test/log-files';
import { parapet } from '../../../cli/test/parapet';

const TODAY = Math.floor((Date.now() - START) / MINUTE);
const CUTOFF = TODAY - 30 * 24 * 60;
const harmless = (minutes) => launch(minutes, { Image: 'C:\\Windows\\notepad.exe' });

test('retention removes old events but for those of cases, and says so everywhere', async () => {
  const here = desk();
  const old = [launch(0), launch(100), launch(200), harmless(300), harmless(301)];
  const log = here.log('a.jsonl', [...old, launch(CUTOFF - 20), launch(CUTOFF + 20)]);
  let server = await here.open(log, ...here.ruleFlags);
  const [inCase, noted, , straddling] = (await server.get('alerts?sort=lastSeen&order=asc')).items;
  await server.call('POST', `alerts/${noted.id}/notes`, { text: 'Seen' });
  const [{ eventId }] = (await server.get('hunt/events?q=notepad')).items;
  const made = await server.call('POST', 'cases', { name: 'Kept', alertIds: [inCase.id] });
  const pinned = await server.call('POST', `cases/${made.body.id}/pins`, { eventId });
  expect(pinned.status, JSON.stringify(pinned.body)).toBeLessThan(300);
  expect(await server.get('coverage')).not.toHaveProperty('removedBefore');
  await server.stop();

  server = await here.open('--retention', '30d');
  const entries = async () => (await server.get('audit-log?keyword=retention')).items;
  await expect.poll(entries).toMatchObject([{ detail: expect.stringContaining('Events: 3.') }]);
  const ids = async () =>
    (await server.get('alerts?sort=lastSeen&order=asc')).items.map((a) => a.id);
  await expect.poll(ids).toEqual([inCase.id, noted.id, straddling.id]);
  expect((await server.get(`alerts/${inCase.id}`)).timeline).toHaveLength(1);
  expect((await server.get(`alerts/${noted.id}`)).missingEvents).toBe(1);
  expect((await server.get(`events/${eventId}`)).origins).toHaveLength(1);

  const { events, removedBefore } = await server.get('coverage');
  expect([events, Math.abs(removedBefore - START - CUTOFF * MINUTE) < 10 * MINUTE]).toEqual([
    4,
    true,
  ]);
  expect((await server.get('hunt/events?q=nothing')).searched).toMatchObject({ removedBefore });
  const since = Math.ceil(removedBefore / 1000);
  expect((await server.get(`hunt/events?from=${since}`)).searched.removedBefore).toBeUndefined();
  expect(parapet('query', 'nothing', '--workspace', here.workspace).stderr).toContain('Retention');

  const note = expect.stringContaining('Retention has removed 3 of its events');
  expect((await server.get('sources')).items[0].notes[0]).toEqual(note);
  expect(here.import(log)).toMatchObject({
    events: 0,
    files: [{ notes: expect.arrayContaining([note]) }],
  });

  // Read again, the file gives back what was removed, and counts each event once.
  utimesSync(log, 1, 1);
  expect(here.import(log)).toMatchObject({ events: 3, duplicates: 4, alerts: 4 });
  const { items } = await server.get('sources');
  expect(items).toMatchObject([{ records: 7, events: 7, duplicates: 0 }]);
  expect(items[0].notes ?? []).not.toContainEqual(note);
  expect(await server.get('coverage')).not.toHaveProperty('removedBefore');
});

test.each(['0', '-1', '3h', '1.5'])('--retention %s is refused', (days) => {
  const { status, stderr } = parapet('open', '--workspace', desk().workspace, '--retention', days);
  expect([status, stderr]).toEqual([2, expect.stringContaining('whole number of days')]);
});

test('a watched file goes on where it was, and does not bring removed events back', async () => {
  const here = desk();
  const log = here.log('watched/a.jsonl', [launch(0), launch(1), launch(TODAY)]);
  const held = async (server) => (await server.get('coverage')).events;
  let server = await here.open(log, '--watch', ...here.ruleFlags);
  await expect.poll(() => held(server), { timeout: 20_000 }).toBe(3);
  await server.stop();

  server = await here.open(log, '--watch', '--retention', '30');
  await expect.poll(() => held(server), { timeout: 20_000 }).toBe(1);
  await server.stop('SIGKILL');
  appendFileSync(log, jsonLines([launch(TODAY + 1)]));
  server = await here.open(log, '--watch');
  await expect.poll(() => held(server), { timeout: 20_000 }).toBe(2);
  const [source, ...others] = (await server.get('sources')).items;
  expect([source.records, source.duplicates, others]).toEqual([4, 0, []]);
  expect(source.notes[0]).toContain('Retention has removed 2 of its events');
});
