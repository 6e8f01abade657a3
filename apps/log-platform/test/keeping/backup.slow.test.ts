import { execFile } from 'node:child_process';
import { appendFileSync, existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { desk, launch } from '../../../cli/test/log-desk';
import { parapet } from '../../../cli/test/parapet';
import { openWorkspace } from '../../src/workspace/workspace';

const inBackground = (...args) => promisify(execFile)(process.execPath, ['dist/cli.js', ...args]);

/** Every row of every table, and how each column is compressed. */
async function contentsOf(folder) {
  const { db } = await openWorkspace(folder);
  const tables = await db.all(
    `SELECT database_name || '.' || table_name AS name, sql FROM duckdb_tables()
     WHERE database_name IN ('logs', 'work') AND table_name NOT IN ('audit', 'sessions')`,
  );
  const contents = {};
  for (const { name } of tables) contents[name] = await db.all(`FROM ${name} ORDER BY ALL`);
  await db.close();
  return contents;
}

test('a backup of an open workspace is restored with every row, and can be worked on', async () => {
  const [here, there] = [desk(), desk()];
  const server = await here.open(here.log('a.jsonl', [launch(0), launch(100)]), ...here.ruleFlags);
  const [alert] = (await server.get('alerts')).items;
  await server.call('POST', `alerts/${alert.id}/notes`, { text: 'Before' });
  const first = await server.call('POST', 'cases', { name: 'One', alertIds: [alert.id] });
  const backup = join(here.folder, 'backups', "ana's");

  const made = parapet('backup', backup, '--workspace', here.workspace);
  expect(made.stdout).toMatch(/2 events from 1 source, 2 alerts, 1 case/);
  expect(made.stdout).toMatch(/It does not hold:\n {2}The log files/);
  expect(statSync(backup).mode & 0o077).toBe(0);
  expect(parapet('backup', backup, '--workspace', here.workspace).stderr).toContain('exists');
  expect(parapet('restore', backup, '--workspace', here.workspace, '--replace').stderr).toContain(
    'is open',
  );
  await server.stop();

  expect(parapet('restore', backup, '--workspace', there.workspace).status).toBe(0);
  expect(await contentsOf(there.workspace)).toEqual(await contentsOf(here.workspace));
  const restored = await there.open();
  const noted = await restored.call('POST', `alerts/${alert.id}/notes`, { text: 'After' });
  expect(noted.body.notes.map(({ text }) => text)).toEqual(['Before', 'After']);
  const second = await restored.call('POST', 'cases', { name: 'Two' });
  expect(second.body.id).not.toBe(first.body.id);
  const entries = (await restored.get('audit-log')).items;
  expect(new Set(entries.map(({ id }) => id)).size).toBe(entries.length);
  expect(entries.map(({ action }) => action)).toContain('Restored a backup');
});

test('restore overwrites nothing, and refuses a damaged backup', async () => {
  const here = desk();
  const backup = join(here.folder, 'backup');
  const restore = (...more) => parapet('restore', backup, '--workspace', here.workspace, ...more);
  const count = (folder) => parapet('query', '*', '--count', '--workspace', folder).stdout;
  expect(parapet('backup', backup, '--workspace', here.workspace).status).toBe(2);
  expect(existsSync(here.workspace)).toBe(false);

  here.import(here.log('a.jsonl', [launch(0)]), ...here.ruleFlags);
  const inside = parapet('backup', join(here.workspace, 'copy'), '--workspace', here.workspace);
  expect(inside.stderr).toContain('inside the workspace');
  parapet('backup', backup, '--workspace', here.workspace);
  here.import(here.log('b.jsonl', [launch(1)]));
  expect(restore()).toMatchObject({ status: 2, stderr: expect.stringContaining('--replace') });
  expect(parapet('restore', backup, '--workspace', here.rules, '--replace').status).toBe(2);

  const [, setAside] = /is now (.+)\.$/m.exec(restore('--replace').stdout);
  expect([count(here.workspace), count(setAside)]).toEqual(['1\n', '2\n']);

  const before = readdirSync(here.folder);
  appendFileSync(join(backup, 'work.duckdb'), 'x');
  expect(restore('--replace').stderr).toContain('The backup is damaged');
  expect(readdirSync(here.folder)).toEqual(before);
});

test('a backup during an import and triage shows one moment in both files', async () => {
  const here = desk();
  const records = Array.from({ length: 60_000 }, (_, index) =>
    launch(index, { recordId: index + 1 }),
  );
  const server = await here.open(here.log('a.jsonl', records.slice(0, 5)), ...here.ruleFlags);
  const place = ['--workspace', here.workspace];
  let isImporting = true;
  const importing = inBackground('import', here.log('b.jsonl', records), ...place).finally(
    () => (isImporting = false),
  );
  async function triage() {
    while (isImporting) {
      const [{ id }] = (await server.get('alerts?sort=lastSeen&limit=1')).items;
      await server.call('POST', `alerts/${id}/notes`, { text: 'Seen' });
    }
  }
  const triaging = triage();
  const backups = [];
  while (isImporting && backups.length < 4) {
    backups.push(join(here.folder, `backup-${backups.length}`));
    await inBackground('backup', backups.at(-1), ...place);
  }
  await Promise.all([importing, triaging]);

  for (const backup of backups) {
    parapet('restore', backup, '--workspace', `${backup}-restored`);
    const events = Number(
      parapet('query', '*', '--count', '--workspace', `${backup}-restored`).stdout,
    );
    const { db } = await openWorkspace(`${backup}-restored`);
    const counts = await db.one(`SELECT
      (SELECT sum(match_count)::BIGINT FROM alerts) AS inAlerts,
      (SELECT sum(events)::BIGINT FROM sources) AS inSources,
      (SELECT count(*) FROM pins ANTI JOIN events USING (ts, key)) AS lost`);
    await db.close();
    expect(counts).toEqual({ inAlerts: events, inSources: events, lost: 0 });
  }
}, 180_000);
