import { setTimeout as pause } from 'node:timers/promises';
import type { EventKey } from '../events/event-key';
import type { Cluster } from './cluster';
import { reasonOf, StoreFailure } from './errors';
import { indexOf, templateFor } from './template';

/** With a `documentLine` it stores the event, and without one it deletes it. */
export interface Change extends EventKey {
  line?: Buffer;
}

const CALL_BYTES = 4 * 2 ** 20;
const CALL_ITEMS = 10_000;
const CALLS_AT_ONCE = 3;
/** Half a minute in all: long enough for a full queue to drain, or a lost node to be replaced. */
const PAUSES_MS = [100, 400, 1500, 4000, 8000, 16_000];

export const addressOf = ({ settings }: Cluster, { ts, key }: EventKey) => ({
  _index: indexOf(settings.prefix, ts),
  _id: `${ts.toString(36)}_${key.toString(36)}`,
});

/** Makes those that are missing, and waits for their copies, so that no first event has only one. */
async function makeIndices(cluster: Cluster, times: number[]) {
  const { prefix } = cluster.settings;
  const known = await cluster.ask(({ indices }) => indices.getAlias({ index: cluster.indices }));
  const days = new Set(times.map((ts) => ts - (ts % 86_400_000)));
  const wanted = new Set([...days].map((day) => indexOf(prefix, day)));
  const missing = [...wanted].filter((index) => !(index in known));
  if (missing.length === 0) return;
  await putTemplate(cluster);
  for (const index of missing) {
    await cluster.ask(({ indices }) => indices.create({ index, wait_for_active_shards: 'all' }));
  }
}

export async function putTemplate(cluster: Cluster) {
  const name = cluster.settings.prefix;
  const health = await cluster.ask((client) => client.cluster.health());
  const body = templateFor(name, health.number_of_data_nodes);
  await cluster.ask(({ indices }) => indices.putIndexTemplate({ name, body }));
}

function linesOf(cluster: Cluster, change: Change) {
  const address = JSON.stringify(addressOf(cluster, change));
  if (!change.line) return [Buffer.from(`{"delete":${address}}\n`)];
  const opening = `{"index":${address}}\n{"key":${change.key},`;
  return [Buffer.from(opening), change.line.subarray(1), Buffer.from('\n')];
}

/** Resolves to the changes that were refused. A change names its document, so it can be sent twice. */
async function attempt(cluster: Cluster, changes: Change[]) {
  const body = Buffer.concat(changes.flatMap((change) => linesOf(cluster, change)));
  const filter_path = 'items.*.status,items.*.error';
  const { items } = await cluster.ask((client) =>
    // The client's types leave out that it sends a buffer as it is.
    client.bulk({ body: body as never, filter_path }, { ignore: [429] }),
  );
  return changes.flatMap((change, at) => {
    const { status = 429, error } = Object.values(items?.[at] ?? {})[0] ?? {};
    const isDone = status < 300 || (status === 404 && !change.line);
    return isDone ? [] : { change, status, why: reasonOf(error ?? { type: 'too many requests' }) };
  });
}

async function send(cluster: Cluster, changes: Change[]) {
  for (let tried = 0; ; tried += 1) {
    const refused = await attempt(cluster, changes);
    const lasting = refused.find(({ status }) => status !== 429 && status < 500);
    const [worst = refused[0], pauseMs] = [lasting, PAUSES_MS[tried]];
    if (!worst) return;
    if (lasting || !pauseMs) {
      const message = `OpenSearch refused ${refused.length} events: ${worst.why}`;
      throw new StoreFailure('storeDown', message);
    }
    changes = refused.map(({ change }) => change);
    await pause(pauseMs);
  }
}

function* inCalls(changes: Change[]) {
  for (let from = 0, to = 0; from < changes.length; from = to) {
    for (let bytes = 0; to < changes.length && bytes < CALL_BYTES && to - from < CALL_ITEMS; to++) {
      bytes += changes[to]?.line?.length ?? 0;
    }
    yield changes.slice(from, to);
  }
}

/** Resolves only when every change is on the cluster's disks. */
export async function applyChanges(cluster: Cluster, changes: Change[]) {
  const times = changes.flatMap(({ ts, line }) => (line ? ts : []));
  if (times.length > 0) await makeIndices(cluster, times);
  // The senders share one generator, so the first to fail ends it for all.
  const calls = inCalls(changes);
  const senders = Array.from({ length: CALLS_AT_ONCE }, async () => {
    for (const call of calls) await send(cluster, call);
  });
  await Promise.allSettled(senders);
  cluster.noteWrite();
  await Promise.all(senders);
}
