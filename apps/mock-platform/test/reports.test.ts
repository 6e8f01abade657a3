import { expect, test } from 'vitest';
import { LAST_DAY, usePlatform } from './support/platform';

const platform = usePlatform();
const PHISHING = ['WB-9001', 'WB-9002', 'WB-9003'];

test('the phishing incident is suggested first, and accepting it twice makes one case', async () => {
  const world = await platform.world();
  const suggested = async () =>
    (await world.ok('listSuggestedIncidents', { query: LAST_DAY })).items;
  const [{ newAlertIds: alertIds }] = await suggested();
  expect(alertIds.toSorted()).toEqual(PHISHING);

  const accept = () => world.ok('acceptIncident', { body: { name: 'Phishing', alertIds } });
  const [one, other] = await Promise.all([accept(), accept()]);
  expect([one.case, one.created]).toEqual([other.case, !other.created]);
  expect((await suggested()).flatMap(({ newAlertIds }) => newAlertIds)).not.toContain('WB-9001');

  const { lines, records, coverage } = await world.ok('getCaseReport', {
    path: { id: one.case.id },
  });
  expect(lines.filter(({ missing }) => missing)).toEqual([]);
  for (const { id, raw } of records) {
    expect(raw).toBe((await world.ok('getEvent', { path: { eventId: id } })).raw);
  }
  expect(coverage.hosts.map(({ name }) => name).sort()).toEqual(['fin-lt-0412', 'srv-dc01']);
  expect(coverage.sources.flatMap(({ notes = [] }) => notes)).toHaveLength(1);
});

test("a shift summary's counts are those of the queue", async () => {
  const world = await platform.world();
  const total = (groups) => groups.reduce((sum, { count }) => sum + count, 0);
  const listed = async (...status) => (await world.ok('listAlerts', { query: { status } })).total;
  const { open, closed, openCases, closedCases } = await world.ok('getShiftSummary');
  expect(total(open)).toBe(await listed('new', 'in_progress'));
  expect(total(closed)).toBe(await listed('closed'));
  expect(open.at(-1).owner).toBeNull();
  expect(openCases[0].tasks.map(({ done }) => done)).toEqual([false, false]);
  expect(closedCases).toMatchObject([{ conclusion: expect.stringContaining('Planned work') }]);
  expect((await world.ok('getShiftSummary', { query: LAST_DAY })).closedCases).toEqual([]);
});
