import { setTimeout as sleep } from 'node:timers/promises';
import type { Platform } from '../platform';
import { removeOldEvents } from './remove-old-events';

const HOUR = 3_600_000;

interface Reports {
  onRemoved(events: number, cutoff: Date): void;
  onError(error: unknown): void;
}

/** Removes older events once the running imports have ended, and then every hour. Gives what stops it. */
export function keepEventsFor(platform: Platform, days: number, { onRemoved, onError }: Reports) {
  const stopping = new AbortController();
  const { signal } = stopping;

  async function pass() {
    const cutoff = Math.floor(Date.now() / 1000) * 1000 - days * 24 * HOUR;
    const removed = await removeOldEvents(platform, cutoff, signal);
    if (removed > 0) onRemoved(removed, new Date(cutoff));
  }
  async function repeat() {
    while (!signal.aborted) {
      await pass().catch(onError);
      await sleep(HOUR, undefined, { signal }).catch(() => undefined);
    }
  }
  const running = repeat();
  return () => {
    stopping.abort();
    return running;
  };
}
