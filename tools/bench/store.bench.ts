import { appendFileSync, cpSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from '@opensearch-project/opensearch';
import { createClient } from '@parapet/api-contract';
import { openPlatform } from '@parapet/log-platform/platform';
import { startServer } from '@parapet/log-platform/server/start';
import { someCluster } from '../opensearch/nodes';
import { row, type Row } from './console/rows';
import { parapet } from './detect/measure';
import { companyEvents } from './hunt/company-events';
import { sendWithHelper, writeDocuments } from './store/bulk-helper';
import { sideBySide } from './store/side-by-side';

const EVENTS = Number(process.env.PARAPET_BENCH_EVENTS ?? 300_000);
const [LEAST_SHARE, HEAP_MB, PER_WRITE] = [0.7, 2048, 10_000];
const TOKEN = 'the-token-of-the-benchmark';

const folder = mkdtempSync(join(tmpdir(), 'parapet-bench-'));
const at = (name: string) => join(folder, name);
const cluster = await someCluster(HEAP_MB);
const client = new Client({ nodes: cluster.url.split(','), requestTimeout: 600_000 });
const toStore = ['--store', cluster.url];

const reported = (figure: string, amount: number, unit: string): Row => ({
  figure,
  measured: `${Math.round(amount).toLocaleString('en')} ${unit}`,
  target: 'none',
  result: 'reported',
});

/** Events a second. Merges that it leaves behind end before the next one starts. */
async function rateOf(work: () => unknown) {
  const started = performance.now();
  await work();
  const rate = EVENTS / ((performance.now() - started) / 1000);
  await client.indices.flush({ index: 'parapet-*' });
  await client.indices.forcemerge({ index: 'parapet-*' });
  return rate;
}

async function serve(name: string) {
  const platform = await openPlatform(at(name));
  const server = await startServer(platform, { token: TOKEN });
  return {
    db: platform.workspace.db,
    client: createClient({ baseUrl: server.url, token: TOKEN, timeoutMs: 600_000 }),
    close: () => server.close().then(platform.close),
  };
}

async function measure() {
  const next = companyEvents();
  for (let written = 0; written < EVENTS; written += PER_WRITE) {
    appendFileSync(at('log.json'), Array.from({ length: PER_WRITE }, next).join(''));
  }
  const importInto = (name: string, ...flags: string[]) =>
    rateOf(() => parapet(['import', at('log.json'), '--workspace', at(name), ...flags]));
  const local = await importInto('duckdb');
  cpSync(at('duckdb'), at('moved'), { recursive: true });
  // First, so that the two which are compared both meet a warm Java.
  const move = await rateOf(() =>
    parapet(['store', 'move', '--workspace', at('moved'), ...toStore]),
  );

  const duckdb = await serve('duckdb');
  await writeDocuments(duckdb.db, EVENTS, at('documents.json'));
  const helper = await rateOf(async () => {
    const sent = await sendWithHelper(client, `parapet-bench${process.pid}`, at('documents.json'));
    if (sent !== EVENTS) throw new Error(`The helper stored ${sent} of ${EVENTS} events.`);
  });
  const ours = await importInto('opensearch', ...toStore);

  const opensearch = await serve('opensearch');
  const times = await sideBySide({ duckdb: duckdb.client, opensearch: opensearch.client });
  const { body } = await client.indices.stats({ index: opensearch.db.cluster?.indices });
  await Promise.all([duckdb.close(), opensearch.close()]);
  const bytesOf = (name: string) => statSync(join(at(name), 'logs.duckdb')).size / EVENTS;
  const share = `${(ours / helper).toFixed(2)}x (${ours.toFixed(0)} / ${helper.toFixed(0)} a second)`;
  return [
    row(
      'Import, against the bulk helper',
      share,
      `at least ${LEAST_SHARE}x`,
      ours / helper >= LEAST_SHARE,
    ),
    reported('Import into DuckDB', local, 'a second'),
    reported('Move', move, 'a second'),
    ...times,
    reported(
      'An event in OpenSearch, one copy',
      Number(body._all.primaries?.store?.size_in_bytes) / EVENTS,
      'bytes',
    ),
    reported('and in its workspace', bytesOf('opensearch'), 'bytes'),
    reported('An event in DuckDB', bytesOf('duckdb'), 'bytes'),
  ];
}

try {
  const rows = await measure();
  console.table(rows);
  if (rows.some(({ result }) => result === 'MISSED')) process.exitCode = 1;
} finally {
  await client.close();
  await cluster.stop();
  rmSync(folder, { recursive: true, force: true });
}
