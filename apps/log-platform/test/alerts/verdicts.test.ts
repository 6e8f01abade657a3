import { join } from 'node:path';
import { DuckDBInstance } from '@duckdb/node-api';
import { expect, test } from 'vitest';
import { desk, launch, ruleText, START } from '../../../cli/test/log-desk';
import { prepareFolder } from '../../src/workspace/folder';
import { MIGRATIONS } from '../../src/workspace/migrations';

const on = (host, minutes = 0, data = {}) =>
  launch(minutes, { computer: `${host}.corp.example`, ...data });
const hostsOf = ({ items }) => items.map(({ host }) => host.id.split('.')[0]).sort();
const seen = ({ id, version, matchCount }) => ({ id, version, matchCount });

test('a query finds an alert by its own facts and by any of its events, and groups agree', async () => {
  const at = desk();
  at.write(
    'rules/dump.yml',
    ruleText({ name: 'dump', level: 'low' }).replace(/tags:.*/, 'tags: [attack.credential-access]'),
  );
  const server = await at.open(
    at.log('a.evtx', [
      on('pc1'),
      on('pc1', 1, { User: 'CORP\\Bo', CommandLine: "probe.exe '; drop" }),
      on('pc2', 0, { Status: 'denied' }),
      on('pc3', 0, { Image: 'C:\\Tools\\dump.exe', User: '' }),
    ]),
    ...at.ruleFlags,
  );
  const [second] = (await server.get('alerts?keyword=pc2')).items;
  const change = { version: 1, verdict: 'false_positive', reason: 'Inventory', ownerId: 'local' };
  await server.call('PATCH', `alerts/${second.id}`, change);

  const found = {
    'technique:T1059': ['pc1', 'pc2'],
    'technique:powershell and status:open': ['pc1'],
    'tactic:credential-access': ['pc3'],
    'rule:"ran dump" or verdict:"false positive"': ['pc2', 'pc3'],
    'level:high not owner:*': ['pc1'],
    'matches>1': ['pc1'],
    'host:pc2': ['pc2'],
    'user.name:ana and user.name:bo': ['pc1'],
    'not user.name:bo': ['pc2', 'pc3'],
    '"; drop"': ['pc1'],
    inventory: ['pc2'],
    [second.id.toLowerCase()]: ['pc2'],
    'Status:denied': ['pc2'],
    'status:denied': [],
  };
  for (const [q, hosts] of Object.entries(found)) {
    expect(hostsOf(await server.get(`alerts?${new URLSearchParams({ q })}`)), q).toEqual(hosts);
  }
  expect((await server.call('GET', 'alerts?q=tecnique:T1')).body.error).toMatchObject({
    code: 400600,
    message: expect.stringContaining('technique'),
  });
  expect(hostsOf(await server.get('alerts?owner=@me&verdict=false_positive'))).toEqual(['pc2']);
  expect((await server.get('alert-histogram?q=bo')).total).toBe(1);
  expect((await server.get('alert-fields')).facts).toContainEqual({
    name: 'user',
    values: ['ana', 'bo'],
  });

  const groups = async (by) => (await server.get(`alert-groups?by=${by}`)).items;
  expect(await groups('user')).toMatchObject([
    { name: 'ana', count: 2, open: 1, level: 'high' },
    { name: 'bo', count: 1 },
    { id: 'user:', count: 1, level: 'low' },
  ]);
  for (const { id, count } of (await Promise.all(['rule', 'host', 'user'].map(groups))).flat()) {
    expect((await server.get(`alerts?${new URLSearchParams({ group: id })}`)).total, id).toBe(
      count,
    );
  }
});

test('closing all that matches takes only what was seen, once, and undo spares later changes', async () => {
  const at = desk();
  const hosts = ['pc1', 'pc2', 'pc3', 'pc4', 'pc5'];
  let server = await at.open(
    at.log(
      'a.evtx',
      hosts.map((host) => on(host)),
    ),
    ...at.ruleFlags,
  );
  const { items, asOf, total } = await server.get('alerts?sortBy=host&order=asc');
  at.import(at.log('b.evtx', [on('pc1', 1), on('pc9')]));
  await server.call('PATCH', `alerts/${items[1].id}`, { version: 1, status: 'in_progress' });

  const matching = { asOf, count: total - 1, except: [items[4].id] };
  const body = { matching, change: { verdict: 'benign', reason: ' A test ' } };
  const close = () => server.call('POST', 'alert-changes', body, { 'idempotency-key': 'all' });
  const { body: result } = await close();
  expect(result).toMatchObject({ changed: 2, outdated: 2 });
  await server.stop('SIGKILL');
  server = await at.open();
  expect((await close()).body).toEqual(result);
  expect(hostsOf(await server.get('alerts?verdict=benign'))).toEqual(['pc3', 'pc4']);
  const { asOf: now } = await server.get('alerts');
  const tooFew = { matching: { asOf: now, count: 1 }, change: { ownerId: 'local' } };
  expect((await server.call('POST', 'alert-changes', tooFew)).body.error.code).toBe(409003);

  const alerts = [...items.slice(0, 2).map(seen), { id: 'AL-0', version: 1 }];
  const stale = await server.call('POST', 'alert-changes', { alerts, change: body.change });
  expect(stale.body).toMatchObject({ changed: 0, grown: 1, outdated: 1, gone: 1 });

  await server.call('PATCH', `alerts/${items[2].id}`, { version: 2, verdict: 'true_positive' });
  const undo = () => server.call('POST', `alert-changes/${result.changeId}/undo`);
  expect((await undo()).body).toMatchObject({ changed: 1, outdated: 1 });
  expect((await undo()).body).toMatchObject({ changed: 1, outdated: 1 });
  const [judged, ...others] = (await server.get('alerts?status=closed')).items;
  expect([judged.id, judged.verdict, judged.verdictReason, others]).toEqual([
    items[2].id,
    'true_positive',
    undefined,
    [],
  ]);
  expect(await server.get(`alerts/${items[3].id}/history`)).toMatchObject({
    changes: [
      { before: { status: 'new' }, after: { verdict: 'benign', reason: 'A test' } },
      { after: { status: 'new' }, isUndo: true },
    ],
    earlier: { counts: [{ verdict: 'true_positive', count: 1 }], latest: [{ id: judged.id }] },
  });
});

test('a verdict outlives a new import and a changed rule, and later matches raise a new alert', async () => {
  const at = desk();
  const log = at.log('a.evtx', [launch(0), launch(2)]);
  const server = await at.open(log, ...at.ruleFlags);
  const [first] = (await server.get('alerts')).items;
  const change = { verdict: 'duplicate', reason: '=SUM(1)' };
  const [closed] = (await server.call('POST', 'alert-changes', { alerts: [seen(first)], change }))
    .body.items;
  const history = await server.get(`alerts/${first.id}/history`);

  at.import(log, at.log('b.evtx', [launch(1)]));
  expect((await server.get('alerts?sort=status')).items).toMatchObject([
    closed,
    { status: 'new', matchCount: 1 },
  ]);
  at.write('rules/probe.yml', ruleText({ image: 'other' }).replace('t1059.001', 't1003'));
  at.import(log, ...at.ruleFlags);
  expect((await server.get('alerts?q=technique:T1059.001')).items).toEqual([closed]);
  expect(await server.get(`alerts/${first.id}/history`)).toEqual(history);

  const { body } = await server.call('PATCH', `alerts/${first.id}`, { version: 2, status: 'new' });
  expect([body.verdict, body.verdictReason, body.closedAt]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test('a workspace from before verdicts keeps its work, and gains its history', async () => {
  const at = desk();
  prepareFolder(at.workspace);
  const earlier = await DuckDBInstance.create(':memory:');
  const connection = await earlier.connect();
  await connection.run(`
    ATTACH '${join(at.workspace, 'work.duckdb')}' AS work (STORAGE_VERSION 'v2.0.0'); USE work;
    ${MIGRATIONS.work[0]}; CREATE TABLE format AS SELECT 1 AS version;
    INSERT INTO alerts VALUES ('AL-1', 'old', 'host:pc7', 'Old', 'high', 80, ${START}, 1, ${START}, 1,
      'closed', 'local', 'Ana', 3, true, '{"id":"old","title":"Old","level":"high","tags":["attack.t1003"]}');
    INSERT INTO audit (time, actor, action, target, detail) VALUES
      (1, 'Ana', 'Changed an alert', 'AL-1', 'Status: new → in progress · Owner: none → Ana'),
      (2, 'Ana', 'Changed an alert', 'AL-1', 'Status: in progress → closed')`);
  connection.closeSync();
  earlier.closeSync();

  const server = await at.open(at.log('a.evtx', [launch(0)]), ...at.ruleFlags);
  const { items, asOf } = await server.get('alerts?q=technique:T1003');
  expect(items).toMatchObject([{ status: 'closed', closedAt: 2, closedBy: 'Ana', version: 3 }]);
  const matching = { asOf, count: 1, status: ['closed'] };
  await server.call('POST', 'alert-changes', { matching, change: { verdict: 'benign' } });
  expect((await server.get('alerts/AL-1/history')).changes).toMatchObject([
    { before: { status: 'new' }, after: { status: 'in_progress', owner: 'Ana' } },
    { after: { status: 'closed' } },
    { after: { verdict: 'benign' } },
  ]);
});
