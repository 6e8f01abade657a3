import { median, percentile, row, type Row } from '../console/rows';
import { hunt, pause, repeat, ship } from './load';
import { LOT_EVENTS, type Lots } from './lots';
import type { Server } from './server';

const MOST_GROWTH = 1.2;

export const whole = (value: number) => Math.round(value).toLocaleString('en');

export const reported = (figure: string, measured: string): Row => ({
  figure,
  measured,
  target: 'none',
  result: 'reported',
});

/** Sends as fast as the platform takes it, while ten people hunt. */
export async function sustain(server: Server, lots: Lots, seconds: number, importRate: number) {
  const signal = AbortSignal.timeout(seconds * 1000);
  const started = performance.now();
  const fifths = Array.from({ length: 5 }, () => ({ events: 0, megabytes: [] as number[] }));
  const thisFifth = () => fifths[Math.floor((performance.now() - started) / (seconds * 200))];
  function onAcknowledged() {
    const fifth = thisFifth();
    if (fifth) fifth.events += LOT_EVENTS;
  }
  const [refusals, hunts] = await Promise.all([
    ship(server, lots, signal, { onAcknowledged }),
    hunt(server, signal),
    repeat(1, signal, async () => {
      const megabytes = await server.megabytes();
      thisFifth()?.megabytes.push(megabytes);
      await pause(1000, signal);
    }),
  ]);

  const events = fifths.reduce((sum, fifth) => sum + fifth.events, 0);
  const rate = events / seconds;
  const memory = fifths.map(({ megabytes }) => median(megabytes));
  // The first fifth is when DuckDB and the workers fill what they are allowed.
  const [, early = NaN, , , late = NaN] = memory;
  const rows = [
    row(
      `Ingest for ${seconds} s while ten hunt, against import`,
      `${(rate / importRate).toFixed(2)}x (${whole(rate)} / ${whole(importRate)} events a second)`,
      'at least 0.5x',
      rate >= importRate / 2,
    ),
    row(
      'Memory, last fifth against the second',
      `${(late / early).toFixed(2)}x (by fifths: ${memory.map(whole).join(' ')} MB)`,
      `at most ${MOST_GROWTH}x`,
      late / early <= MOST_GROWTH,
    ),
    reported(
      'Events a second, by fifths',
      fifths.map((each) => whole((5 * each.events) / seconds)).join(' '),
    ),
    reported('Events stored; answers of 429', `${whole(events)}; ${whole(refusals)}`),
    reported(
      `${hunts.length} hunts meanwhile: median, 95%`,
      `${whole(median(hunts))} ms, ${whole(percentile(hunts, 95))} ms`,
    ),
  ];
  return { rate, rows };
}
