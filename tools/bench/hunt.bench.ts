import { existsSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createClient } from '@parapet/api-contract';
import { openPlatform } from '@parapet/log-platform/platform';
import { startServer } from '@parapet/log-platform/server/start';
import { row, type Row } from './console/rows';
import { drawerActivity, lookup } from './hunt/drawers';
import { fillWorkspace } from './hunt/fill-workspace';
import { bareWord, countBy, firstPage } from './hunt/searches';

const EVENTS = 5_000_000;
const MOST_MEGABYTES = 2048;
const TOKEN = 'the-token-of-the-benchmark';
const PARTS = { page: firstPage, count: countBy, word: bareWord, drawer: drawerActivity, lookup };

const only = process.env.PARAPET_BENCH_ONLY?.split(',');
const folder = mkdtempSync(join(tmpdir(), 'parapet-bench-'));
const workspace = process.env.PARAPET_BENCH_WORKSPACE ?? join(folder, 'workspace');

async function measure() {
  const platform = await openPlatform(workspace);
  const server = await startServer(platform, { token: TOKEN });
  const client = createClient({ baseUrl: server.url, token: TOKEN, timeoutMs: 600_000 });
  const sql = platform.workspace.db;
  try {
    const rows: Row[] = [];
    for (const [name, part] of Object.entries(PARTS)) {
      if (!only || only.includes(name)) rows.push(...(await part({ client, sql })));
    }
    const { events } = await sql.one<{ events: number }>('SELECT count(*) AS events FROM events');
    return { rows, events };
  } finally {
    await server.close();
    await platform.close();
  }
}

try {
  if (!existsSync(workspace)) fillWorkspace(workspace, EVENTS);
  const { rows, events } = await measure();
  const peak = process.resourceUsage().maxRSS / 1024;
  const bytes = statSync(join(workspace, 'logs.duckdb')).size / events;
  rows.push(row('Peak memory', `${peak.toFixed(0)} MB`, 'under 2 GB', peak < MOST_MEGABYTES), {
    figure: `Stored for each of ${events.toLocaleString('en')} events`,
    measured: `${bytes.toFixed(0)} bytes`,
    target: 'none',
    result: 'reported',
  });
  console.table(rows);
  if (rows.some(({ result }) => result === 'MISSED')) process.exitCode = 1;
} finally {
  rmSync(folder, { recursive: true, force: true });
}
