import { join } from 'node:path';
import { expect, test } from 'vitest';
import { desk, launch } from '../../../cli/test/log-desk';

const corpus = process.env.PARAPET_CORPUS;
const hostsOf = ({ places }) => places.map(({ name }) => name.split('.')[0]);

test('the sample incident is one, apart from the honest work, and its report cites every match', async () => {
  const server = await desk().open('--sample');
  const { items, compared } = await server.get('incidents');
  const [incident, honest] = items;
  expect([compared, items.map(({ alerts }) => alerts.length)]).toEqual([26, [23, 2]]);
  expect([hostsOf(incident), hostsOf(honest)]).toEqual([
    ['ws-fin-07', 'fs01'],
    ['ws-it-02', 'dc01'],
  ]);
  expect(incident.hubs.map(({ reason }) => reason).sort()).toEqual(['builtIn', 'server']);
  expect(incident.links).toHaveLength(22);
  for (const { alertId, eventId } of incident.links.flatMap(({ from, to }) => [from, to])) {
    const { matches } = await server.get(`events/${eventId}`);
    expect(matches.map((match) => match.alertId)).toContain(alertId);
  }

  const body = { name: 'Intrusion', alertIds: incident.newAlertIds };
  const accepted = await server.call('POST', 'incidents/accept', body);
  const report = await server.get(`cases/${accepted.body.case.id}/report`);
  expect(report).toMatchObject({ omittedEvents: 0, missingEvents: 0 });
  expect(report.records.map(({ id }) => id)).toEqual(report.lines.map(({ id }) => id));
  expect(report.lines.flatMap(({ alerts }) => alerts)).toHaveLength(
    incident.alerts.reduce((sum, { matchCount }) => sum + matchCount, 0),
  );
  expect(report.coverage.sources.flatMap(({ notes = [] }) => notes).join()).toContain(
    'was cleared',
  );
  expect(report.observed.map(({ indicator }) => indicator.value)).toContain('203.0.113.77');
});

test.skipIf(!corpus)("the same among the noise of SigmaHQ's rules", async () => {
  const server = await desk().open('--sample', '--rules', join(corpus, 'sigma'));
  const [incident, ...others] = (await server.get('incidents')).items;
  expect(hostsOf(incident)).toEqual(['ws-fin-07', 'fs01']);
  expect(incident.firstSeen).toBeGreaterThan(Date.parse('2026-11-17T14:00Z'));
  expect(incident.alerts.map(({ name }) => name)).toContain('Security log cleared');
  expect(others.flatMap(hostsOf).filter((name) => hostsOf(incident).includes(name))).toEqual([]);
});

test('with more alerts than it compares it says so, and their report has them all', async () => {
  const files = desk();
  const launches = Array.from({ length: 2100 }, (_, at) => launch(at * 61));
  const server = await files.open(files.log('flood.json', launches), ...files.ruleFlags);
  expect(await server.get('incidents')).toMatchObject({ candidates: 2100, compared: 2000 });

  const pages = [0, 1000, 2000].map((offset) => server.get(`alerts?limit=1000&offset=${offset}`));
  const alertIds = (await Promise.all(pages)).flatMap(({ items }) => items.map(({ id }) => id));
  await server.call('POST', 'cases', { name: 'Flood', alertIds });
  expect((await server.get('cases/CASE-1/report?raw=false')).records).toHaveLength(2100);
});
