import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { desk, launch, ruleText } from '../../../cli/test/log-desk';

const guidOf = (minutes) => `{00000000-0000-0000-0000-00000000${4000 + minutes}}`;
const run = (name, minutes, more = {}) =>
  launch(minutes, {
    Image: `C:\\Tools\\${name}.exe`,
    ProcessId: `${4000 + minutes}`,
    ProcessGuid: guidOf(minutes),
    ...more,
  });

test('a suggestion becomes one case, whose report and shift summary say what they lack', async () => {
  const files = desk();
  for (const name of ['dump', 'wipe']) files.write(`rules/${name}.yml`, ruleText({ name }));
  const first = files.log(
    'first.evtx',
    [0, 1, 2, 3, 4].map((minutes) => run('probe', minutes)),
  );
  const second = files.log('second.json', [
    run('dump', 10, {
      ParentProcessId: '4004',
      ParentProcessGuid: guidOf(4),
      ParentImage: 'C:\\Tools\\probe.exe',
    }),
    run('wipe', 20),
  ]);
  const server = await files.open(first, second, ...files.ruleFlags);
  const accept = async (alertIds) =>
    (await server.call('POST', 'incidents/accept', { name: 'Probe', alertIds })).body;

  const [{ links, newAlertIds: ids }] = (await server.get('incidents')).items;
  expect(links.map(({ reason }) => reason).sort()).toEqual(['ancestor', 'user']);
  const outcomes = await Promise.all([accept(ids.slice(0, 2)), accept(ids.slice(0, 2))]);
  expect(outcomes.map(({ created }) => created).sort()).toEqual([false, true]);
  expect((await server.get('incidents')).items).toMatchObject([
    { case: { id: 'CASE-1' }, newAlertIds: [ids[2]] },
  ]);
  expect(await accept([...ids, 'gone'])).toMatchObject({ created: false, added: 1, missing: 1 });
  expect((await server.get('incidents')).total).toBe(0);
  expect((await server.get('cases')).items).toMatchObject([{ alertCount: 3 }]);

  const { id } = (await server.get('sources?keyword=second')).items[0];
  await server.call('DELETE', `sources/${id}`);
  const report = await server.get('cases/CASE-1/report?eventsPerAlert=3');
  expect(report).toMatchObject({
    omittedEvents: 2,
    missingEvents: 2,
    lines: [{}, {}, { alerts: [{ omitted: 2 }] }, { missing: true }, { missing: true }],
    coverage: {
      sources: [{ path: first, notes: [expect.stringContaining('skips')] }],
      removedSources: [{ path: second }],
    },
  });
  const sha256 = createHash('sha256').update(readFileSync(first)).digest('hex');
  expect(report.records[2]).toMatchObject({
    raw: expect.stringContaining('4004'),
    origins: [{ path: first, sha256, record: '241' }],
  });

  const exception = await server.call('POST', 'exceptions', {
    title: 'First run',
    reason: 'A test',
    scope: {
      ruleIds: ['rule-probe'],
      logSource: { product: 'windows' },
      conditions: [{ field: 'ProcessId', operator: 'is', values: ['4000'] }],
    },
  });
  expect(exception.status).toBe(200);
  await expect
    .poll(async () => (await server.get('cases/CASE-1/report')).coverage.hidden, {
      timeout: 20_000,
    })
    .toEqual([{ title: 'First run', reason: 'A test', matches: 1 }]);

  const { version } = await server.get(`alerts/${ids[0]}`);
  const verdict = { status: 'closed', verdict: 'benign', reason: 'An inventory', version };
  expect((await server.call('PATCH', `alerts/${ids[0]}`, verdict)).status).toBe(200);
  expect(await server.get('shift')).toMatchObject({
    closed: [
      { verdict: 'benign', piles: [{ reason: 'An inventory', examples: [{ id: ids[0] }] }] },
    ],
    open: [{ count: 2 }],
    openCases: [{ case: { id: 'CASE-1', openAlertCount: 2 } }],
  });
  // The logs are from 2019, but the work is today's.
  expect((await server.get('shift?to=1600000000')).closed).toEqual([]);
});
