import { statfsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { version } from '../../../../package.json';
import { DATABASES, fileOf } from '../backup/manifest';
import { heldEvents } from '../events/held-events';
import type { Platform } from '../platform';

type Sample = { value: number } & Record<string, string | number>;

/** The process's own are collected once, however many servers it starts. */
let ofProcess: Registry | undefined;

const countBy = (label: string, values: string[], table: string) => `
  SELECT ${label}, count(t.${label}) AS value FROM unnest(['${values.join("', '")}']) v(${label})
  LEFT JOIN ${table} t USING (${label}) GROUP BY ALL`;

/** No label holds anything from the logs, or a person's name. */
const FROM_WORKSPACE: [name: string, help: string, statement: string, label?: string][] = [
  [
    'hidden_matches',
    'Matches that exceptions hide.',
    'SELECT count(*) AS value FROM hidden_matches',
  ],
  [
    'alerts',
    'Alerts, by status.',
    countBy('status', ['new', 'in_progress', 'closed'], 'alerts'),
    'status',
  ],
  [
    'sources',
    'Sources, by status.',
    countBy(
      'status',
      ['reading', 'read', 'partial', 'interrupted', 'failed', 'skipped'],
      'sources',
    ),
    'status',
  ],
  [
    'source_records',
    'Records read from the sources.',
    'SELECT coalesce(sum(records), 0) AS value FROM sources',
  ],
  [
    'source_rejected_records',
    'Records that could not be read.',
    'SELECT coalesce(sum(rejected), 0) AS value FROM sources',
  ],
  [
    'webhook_queue',
    'Alerts that the webhook has yet to take.',
    'SELECT count(*) AS value FROM webhook_queue',
  ],
  [
    'last_live_event_timestamp_seconds',
    'When a live event last arrived, or 0.',
    'SELECT coalesce(max(heardAt), 0) / 1000 AS value FROM feeds',
  ],
  [
    'last_backup_timestamp_seconds',
    'When the last backup ended, or 0.',
    `SELECT coalesce(max(time), 0) / 1000 AS value FROM audit WHERE action = 'Made a backup'`,
  ],
];

export function collectMetrics(app: FastifyInstance, platform: Platform) {
  const { workspace, imports, store, live } = platform;
  if (!ofProcess) collectDefaultMetrics({ register: (ofProcess = new Registry()) });
  const registry = Registry.merge([ofProcess]);
  const gauge = (
    name: string,
    help: string,
    read: () => Sample[] | Promise<Sample[]>,
    label?: string,
  ) =>
    new Gauge({
      name: `parapet_${name}`,
      help,
      labelNames: label ? [label] : [],
      registers: [registry],
      async collect() {
        for (const { value, ...labels } of await read()) this.set(labels, value);
      },
    });

  const { db, folder } = workspace;
  for (const [name, help, statement, label] of FROM_WORKSPACE) {
    gauge(name, help, () => db.all<Sample>(statement), label);
  }
  gauge('events', 'Events held.', () => db.all(`SELECT count(*) AS value FROM ${heldEvents(db)}`));
  gauge('build_info', 'The release that runs.', () => [{ version, value: 1 }], 'version');
  gauge('rules', 'Rules that run.', async () => [{ value: (await imports.rules()).length }]);
  gauge('import_running', '1 while an import runs or waits.', () => [
    { value: imports.progress ? 1 : 0 },
  ]);
  gauge('store_ok', '0 while the event store is down or incomplete.', () => [
    { value: (store.state?.status ?? 'ok') === 'ok' ? 1 : 0 },
  ]);
  gauge('live_failing', '1 while live events cannot be stored.', () => [
    { value: live.failure ? 1 : 0 },
  ]);
  gauge('silent_sources', 'Senders and watched logs that have fallen silent.', async () => [
    { value: (await live.silence.feeds()).filter(({ feed }) => feed.silent).length },
  ]);
  const sizes = () =>
    DATABASES.map((file) => ({ file, value: statSync(join(folder, fileOf(file))).size }));
  gauge('workspace_bytes', "The size of the workspace's files.", sizes, 'file');
  gauge('disk_free_bytes', "Free room on the workspace's disk.", () => {
    const { bavail, bsize } = statfsSync(folder);
    return [{ value: bavail * bsize }];
  });

  const requests = new Histogram({
    name: 'parapet_http_request_duration_seconds',
    help: 'How long answers took, by route pattern.',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.01, 0.05, 0.25, 1, 5, 30],
    registers: [registry],
  });
  app.addHook('onResponse', async ({ method, routeOptions }, { statusCode, elapsedTime }) => {
    const labels = { method, route: routeOptions.url ?? 'none', status: statusCode };
    requests.observe(labels, elapsedTime / 1000);
  });
  return registry;
}
