import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { desk, launch, ruleText } from '../../../cli/test/log-desk';

const OTHER = { Image: 'C:\\other.exe' };
const settled = (server) =>
  expect
    .poll(async () => (await server.get('coverage')).importing, { timeout: 20_000 })
    .toBeUndefined();
const states = async (server) =>
  (await server.get('rules?sort=title')).items.map(({ title, source, state, matches }) => [
    title,
    source,
    state,
    matches,
  ]);

test('edits, own rules and switches outlast a kill and a re-import, and never touch a file', async () => {
  const at = desk();
  at.write('rules/spare.yml', ruleText({ name: 'spare', image: 'other' }));
  at.write('rules/typo.yml', ruleText({ name: 'typo' }).replace('endswith', 'endswth'));
  const log = at.log('a.evtx', [launch(0), launch(1, OTHER), launch(300)]);
  let server = await at.open(log, ...at.ruleFlags);
  const alerts = async () => (await server.get('alerts')).items;
  const [worked] = (await server.get('alerts?sort=lastSeen')).items;
  const verdict = { version: worked.version, status: 'closed', verdict: 'false_positive' };
  expect((await server.call('PATCH', `alerts/${worked.id}`, verdict)).status).toBeLessThan(300);
  const spare = (await alerts()).find(({ name }) => name === 'Ran spare');

  const { text, version, summary } = await server.get('rules/rule-probe');
  expect([text, summary.falseShare]).toEqual([ruleText(), 1]);
  const edit = { text: ruleText({ image: 'other' }), version };
  expect((await server.call('PUT', 'rules/rule-probe', edit)).status).toBe(204);
  expect((await server.call('PUT', 'rules/rule-probe', { text, version })).status).toBe(409);
  await server.call('POST', 'rules', { text: ruleText({ name: 'mine', image: 'probe' }) });
  await server.call('POST', 'rule-switches', { ids: ['rule-spare'], enabled: false });
  await server.stop('SIGKILL');

  server = await at.open(log, ...at.ruleFlags);
  const expected = [
    ['Ran mine', 'own', 'fired', 2],
    ['Ran probe', 'edited', 'fired', 1],
    ['Ran spare', 'file', 'off', undefined],
  ];
  expect(await states(server)).toEqual([...expected, ['typo.yml', 'file', 'refused', undefined]]);
  expect(readFileSync(join(at.rules, 'probe.yml'), 'utf8')).toBe(ruleText());
  expect((await alerts()).map(({ id }) => id)).not.toContain(spare.id);
  const { timeline } = await server.get(`alerts/${worked.id}`);
  const why = async (question) =>
    (await server.call('POST', 'rule-explanation', { eventId: timeline[0].eventId, ...question }))
      .body.judgements[0].result;
  expect([await why({ alertId: worked.id }), await why({ ruleId: 'rule-probe' })]).toEqual([
    'held',
    'failed',
  ]);

  at.write('rules/probe.yml', ruleText({ level: 'low' }));
  at.import(...at.ruleFlags);
  expect(await server.get('rules/rule-probe')).toMatchObject({
    text: edit.text,
    fileChanged: true,
  });

  rmSync(at.rules, { recursive: true });
  at.import(log);
  expect(await states(server)).toEqual(expected);
  await server.call('POST', 'rule-switches', { ids: ['rule-spare'], enabled: true });
  await server.call('DELETE', 'rules/rule-probe');
  await settled(server);
  expect((await alerts()).map(({ id }) => id)).toEqual(
    expect.arrayContaining([spare.id, worked.id]),
  );
  expect((await server.get('rules/rule-probe')).summary).toMatchObject({
    source: 'file',
    level: 'low',
    matches: 2,
  });
});

test('a trial says what it searched, and what it finds is what saving finds', async () => {
  const at = desk();
  const log = at.log('a.evtx', [launch(0), launch(1), launch(2), launch(3, OTHER), launch(300)]);
  const server = await at.open(log, ...at.ruleFlags);
  const tried = async (text) => (await server.call('POST', 'rule-trial', { text })).body;
  async function saved(text) {
    const { body } = await server.call('POST', 'rules', { text });
    await settled(server);
    return (await server.get(`rules/${body.id}`)).summary.matches;
  }

  expect(await tried(ruleText({ name: 'x' }).replace('Image', 'Imge'))).toMatchObject({
    ...{ matches: 0, read: 5, searched: { events: 5 }, absentFields: ['Imge'] },
  });
  expect(
    await tried(ruleText({ name: 'x' }).replace('process_creation', 'dns_query')),
  ).toMatchObject({ read: 0, needs: 'Sysmon 22' });

  const hiding = 'filter: {rules: [rule-probe], all: {Image|endswith: .exe}, condition: not all}';
  await server.call('POST', 'sigma-filters', {
    sigma: `title: All\nlogsource: {product: windows}\n${hiding}`,
  });
  const summary = async () => (await server.get('rules/rule-probe')).summary;
  await expect.poll(summary).toMatchObject({ state: 'fired', matches: 4, hidden: 4 });
  await server.call('DELETE', `exceptions/${(await server.get('exceptions')).items[0].id}`);

  const q = encodeURIComponent('process.name:PROBE.exe and user.name:ana');
  const { text } = await server.get(`hunt/rule?q=${q}`);
  const { total } = await server.get(`hunt/events?q=${q}`);
  expect([total, (await tried(text)).matches, await saved(text)]).toEqual([4, 4, 4]);
  expect((await tried(text)).items[0].matched).toContainEqual({ name: 'user.name', value: 'ana' });

  const burst = `title: Burst
correlation: { type: event_count, rules: [rule-probe], group-by: [host.name], timespan: 10m, condition: { gte: 3 } }`;
  expect(await tried(burst)).toMatchObject({ matches: 3, correlated: { fed: 4, findings: 1 } });
  expect(await saved(burst)).toBe(3);
});
