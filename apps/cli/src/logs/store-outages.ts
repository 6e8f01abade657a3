import { setTimeout as pause } from 'node:timers/promises';
import { StoreFailure } from '@parapet/log-platform/cluster/errors';
import type { Platform } from '@parapet/log-platform/platform';
import { explain } from '../explain';
import { printable } from '../terminal/printable';
import { storeProblem } from './run-store';

const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 300_000;

/** For a service's log, since an outage may come when no console is open. */
export function reportOutages({ store, events }: Platform) {
  let told = 'ok';
  const tell = () => {
    const { status = 'ok' } = store.state ?? {};
    if (status === told) return;
    told = status;
    console.error(printable(storeProblem(store.state) ?? 'OpenSearch is back, with every event.'));
  };
  events.on('event', ({ subtype }) => subtype === 'store' && tell());
  tell();
}

/**
 * Repeats work that the cluster made fail. After a power cut Parapet is up first, and would
 * otherwise stay without its changed rules and watch nothing.
 */
export async function outlastOutages<Result>(
  { store }: Platform,
  work: () => Promise<Result>,
  signal: AbortSignal,
) {
  for (let ms = FIRST_PAUSE_MS; ; ms = Math.min(2 * ms, LONGEST_PAUSE_MS)) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof StoreFailure) || error.status !== 503) throw error;
      console.error(`The import waits, and will be tried again. ${printable(explain(error))}`);
      do await pause(ms, undefined, { signal }).catch(() => Promise.reject(error));
      while (store.state?.status === 'down');
    }
  }
}
