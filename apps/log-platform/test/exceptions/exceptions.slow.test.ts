import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { desk, launch, MINUTE, ruleText, START } from '../../../cli/test/log-desk';
import { TOKEN } from '../../../cli/test/open-workspace';
import { parapet } from '../../../cli/test/parapet';
import { openWorkspace } from '../../src/workspace/workspace';

const CommandLine = 'probe.exe --all \\\\files\\*.t?t';
const known = (minutes, more = {}) => launch(minutes, { CommandLine, ...more });
const unknown = (minutes) => launch(minutes, { CommandLine: 'probe.exe --all \\\\files\\a.txt' });

const FILTER = `
title: Ana's probes
id: by-ana
logsource: { product: windows }
filter: { rules: [rule-probe], selection: { User|endswith: ana }, condition: not selection }`;

const alertsOf = async (server) => (await server.get('alerts?sort=lastSeen&order=asc')).items;
const countsOf = async (server) => (await alertsOf(server)).map(({ matchCount }) => matchCount);
const hiddenOf = async (server) => (await server.get('exceptions')).items.map((e) => e.hidden);

async function scopeFor(server, alert) {
  const { rules, logSource, conditions } = await server.get(`alerts/${alert.id}/exception-draft`);
  return { ruleIds: rules.map(({ id }) => id), logSource, conditions };
}

async function add(server, scope, more = {}) {
  const input = { title: 'Inventory', reason: 'It runs daily.', scope, ...more };
  const { status, body } = await server.call('POST', 'exceptions', input);
  expect(status, JSON.stringify(body)).toBe(200);
  return body;
}

test('an exception hides stored and later matches, keeps touched alerts, and can be undone', async () => {
  const here = desk();
  const first = here.log('a.jsonl', [known(0), known(100), known(200), known(300), unknown(301)]);
  let server = await here.open(first, ...here.ruleFlags);
  const before = await alertsOf(server);
  const [source, judged] = before;
  await server.call('PATCH', `alerts/${judged.id}`, { version: 1, verdict: 'true_positive' });

  const scope = await scopeFor(server, source);
  const preview = await server.call('POST', 'exception-preview', { scope, alertId: source.id });
  expect(preview.body).toMatchObject({
    ...{ matches: 5, hidden: 4, alerts: 1, keptAlerts: 1, ofAlert: { matches: 1, hidden: 1 } },
    judgedTrue: { total: 1, items: [{ id: judged.id }] },
  });
  expect(await countsOf(server)).toEqual([1, 1, 1, 2]);

  const { id } = await add(server, scope, { alertId: source.id });
  expect((await alertsOf(server)).map((each) => each.id).slice(0, 2)).toEqual([
    source.id,
    judged.id,
  ]);
  expect(await countsOf(server)).toEqual([1, 1, 1]);
  expect((await server.get(`alerts/${source.id}`)).notes[0].text).toContain('It runs daily.');
  const hidden = await server.get(`exceptions/${id}/matches?limit=1`);
  expect(hidden).toMatchObject({ total: 4, items: [{ time: START + 300 * MINUTE }] });
  expect((await server.get(`events/${hidden.items[0].eventId}`)).matches).toMatchObject([
    { rule: { id: 'rule-probe' }, hiddenBy: [id] },
  ]);

  // A kill, the same logs again, new ones, and a change to the rule.
  await server.stop('SIGKILL');
  here.write('rules/probe.yml', ruleText().replace('probe.exe', 'pro?e.exe'));
  const again = here.log('b.jsonl', [known(200), known(1), known(400), unknown(500)]);
  server = await here.open(first, again);
  expect([await hiddenOf(server), await countsOf(server)]).toEqual([[6], [1, 1, 1, 1]]);

  expect((await server.call('DELETE', `exceptions/${id}`)).status).toBe(204);
  const after = (await alertsOf(server)).map((each) => each.id);
  expect(after).toEqual(expect.arrayContaining(before.map((each) => each.id)));
  expect(await countsOf(server)).toEqual([2, 1, 1, 2, 1, 1]);
  const { items } = await server.get('audit-log?keyword=exception');
  expect(items.map(({ action }) => action)).toEqual(['Removed an exception', 'Added an exception']);
  expect(items[0].detail).toContain('files');
});

test('an expiry goes by the time of the event, and a change needs the version', async () => {
  const here = desk();
  const server = await here.open(here.log('a.jsonl', [known(0), known(100)]), ...here.ruleFlags);
  const scope = await scopeFor(server, (await alertsOf(server))[0]);
  const { id, version } = await add(server, scope);
  expect(await countsOf(server)).toEqual([]);
  expect((await server.get('rules')).items).toMatchObject([{ state: 'fired', matches: 2 }]);

  const expiresAt = START + 100 * MINUTE;
  const change = { title: 'Ended', reason: 'Over.', scope: { ...scope, expiresAt }, version };
  const saved = await server.call('PUT', `exceptions/${id}`, change);
  expect(saved.body).toMatchObject({ state: 'expired', hidden: 1 });
  expect((await server.call('PUT', `exceptions/${id}`, change)).status).toBe(409);
  here.import(here.log('late.jsonl', [known(50), known(200)]));
  expect([await hiddenOf(server), await countsOf(server)]).toEqual([[2], [1, 1]]);
});

test('an export reads back the same, in the console and among the rule files', async () => {
  const [here, there] = [desk(), desk()];
  const log = here.log('a.jsonl', [known(0), unknown(100)]);
  const server = await here.open(log, ...here.ruleFlags);
  const expiresAt = Date.parse('2099-01-01');
  const scope = { ...(await scopeFor(server, (await alertsOf(server))[0])), expiresAt };
  const { savedAt, ...saved } = await add(server, scope);
  const headers = { 'x-session-token': TOKEN };
  const sigma = await (await fetch(`${server.url}/ui/ext/v1/sigma-filters`, { headers })).text();

  await server.call('DELETE', `exceptions/${saved.id}`);
  await server.call('POST', 'sigma-filters', { sigma });
  expect((await server.get('exceptions')).items).toMatchObject([saved]);

  const path = there.write('rules/mf_exported.yml', sigma);
  const other = await there.open(log, ...there.ruleFlags);
  expect((await other.get('exceptions')).items).toEqual([{ ...saved, path }]);
  expect((await other.call('DELETE', `exceptions/${saved.id}`)).body.error.message).toContain(path);
});

test('a filter file hides matches in detect and import, until it is gone', () => {
  const here = desk();
  const log = here.log('a.jsonl', [known(0), known(100, { User: 'CORP\\ben' })]);
  const filters = join(here.folder, 'filters');
  here.write('filters/mf_ana.yml', FILTER);
  const flags = [...here.ruleFlags, '--rules', filters];

  const detected = parapet('detect', log, ...flags, '--format', 'jsonl');
  expect(detected.stdout.trim().split('\n')).toHaveLength(1);
  expect(detected.stderr).toContain('1 filter hid 1 match');
  expect(parapet('rules', 'check', here.rules, filters).stdout).toBe(
    '1 rule and 1 filter loaded, 0 refused.\n',
  );
  expect(parapet('rules', 'check', filters).stdout).toContain('applies to none of these rules');

  expect(here.import(log, ...flags)).toMatchObject({ alerts: 1, hidden: 1 });
  rmSync(filters, { recursive: true });
  expect(here.import(log)).toMatchObject({ alerts: 1, hidden: 1 });
  expect(here.import('--forget-rules', ...here.ruleFlags).alerts).toBe(2);
});

test('hidden matches feed no correlation, whose alerts draft an exception to its rule', async () => {
  const here = desk();
  here.write(
    'rules/many.yml',
    `title: Many probes\nid: many\ncorrelation:
  { type: event_count, rules: [rule-probe], group-by: [User], timespan: 10m, condition: { gte: 3 } }`,
  );
  const log = here.log('a.jsonl', [known(0), known(1), known(2)]);
  const server = await here.open(log, ...here.ruleFlags);
  const [alert] = await alertsOf(server);
  const scope = await scopeFor(server, alert);
  expect([alert.name, scope.ruleIds]).toEqual(['Many probes', ['rule-probe']]);
  expect((await server.call('POST', 'exception-preview', { scope })).body.alerts).toBe(1);

  const { id } = await add(server, scope);
  here.import(here.log('b.jsonl', [known(3), known(4), unknown(5)]));
  expect(await countsOf(server)).toEqual([]);
  const filter = here.write('mf_ana.yml', FILTER);
  expect(parapet('detect', log, ...here.ruleFlags, '--rules', filter).stderr).toContain(
    '0 matches.',
  );
  await server.call('DELETE', `exceptions/${id}`);
  expect(await countsOf(server)).toEqual([6]);
});

test('a change that a kill kept from the matches is applied at the next start', async () => {
  const here = desk();
  here.write('rules/mf_ana.yml', FILTER);
  expect(here.import(here.log('a.jsonl', [known(0)]), ...here.ruleFlags).alerts).toBe(0);
  rmSync(join(here.rules, 'mf_ana.yml'));
  const { db } = await openWorkspace(here.workspace);
  await db.run('DELETE FROM exceptions');
  await db.close();

  parapet('query', '*', '--count', '--workspace', here.workspace);
  const reopened = await openWorkspace(here.workspace);
  expect(await reopened.db.all('SELECT match_count FROM alerts')).toEqual([{ match_count: 1 }]);
  await reopened.db.close();
});
