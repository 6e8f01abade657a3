import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { seeded } from '../detect/json-events';
import { QUESTIONS } from '../hunt/searches';
import { LOT_EVENTS, type Lot, type Lots } from './lots';
import type { Server } from './server';

const SHIPPERS = 24;
const HUNTERS = 10;
/** Each reads an answer for 5 to 15 s before asking the next question. */
const [LEAST_READING_MS, MORE_READING_MS] = [5000, 10_000];

export function pause(ms: number, signal: AbortSignal) {
  setMaxListeners(0, signal);
  return sleep(Math.max(0, ms), undefined, { signal }).catch(() => undefined);
}

/** Runs `step` in several loops until the signal. A failure after it is the kill's doing. */
export const repeat = (loops: number, signal: AbortSignal, step: (loop: number) => Promise<void>) =>
  Promise.all(
    Array.from({ length: loops }, async (_, loop) => {
      try {
        while (!signal.aborted) await step(loop);
      } catch (error) {
        if (!signal.aborted) throw error;
      }
    }),
  );

interface Shipping {
  /** Events a second. Without it, each shipper sends as soon as it has its answer. */
  rate?: number;
  onAcknowledged(lot: Lot): void;
}

/** Resolves to the number of 429s. */
export async function ship(server: Server, lots: Lots, signal: AbortSignal, shipping: Shipping) {
  const { rate = Infinity, onAcknowledged } = shipping;
  const started = performance.now();
  let [sent, refusals] = [0, 0];
  await repeat(SHIPPERS, signal, async () => {
    await pause(started + (1000 * LOT_EVENTS * sent++) / rate - performance.now(), signal);
    for (const lot = lots.next(); !signal.aborted;) {
      const { status, events, retryAfter } = await server.send(lot.body);
      if (status === 200 && events === LOT_EVENTS) return onAcknowledged(lot);
      if (status !== 429) throw new Error(`/ingest answered ${status}, with ${events} new events.`);
      refusals += 1;
      await pause(retryAfter * 1000, signal);
    }
  });
  return refusals;
}

/** Ten people hunt through all that is stored. Resolves to how long each answer took. */
export async function hunt({ client }: Server, signal: AbortSignal) {
  const random = seeded(18);
  const times: number[] = [];
  const hasBegun = new Set<number>();
  await repeat(HUNTERS, signal, async (hunter) => {
    await pause((hasBegun.has(hunter) ? LEAST_READING_MS : 0) + random(MORE_READING_MS), signal);
    hasBegun.add(hunter);
    if (signal.aborted) return;
    const [q] = QUESTIONS[random(QUESTIONS.length)] ?? [];
    const started = performance.now();
    await client.GET('/ui/ext/v1/hunt/events', { params: { query: { q, limit: 100 } } });
    times.push(performance.now() - started);
  });
  return times;
}
