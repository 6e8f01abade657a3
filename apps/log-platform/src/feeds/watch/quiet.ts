import type { Stats } from 'node:fs';
import { stampOf } from './survey';

/** How long a file must have been left alone before each of these is done. */
export const QUIET_MS = {
  /** Reading a last syslog message or audit event, which could gain a line. */
  ripe: 500,
  /** Reading a copy or a file that is only read whole, which may still be on its way. */
  settled: 2000,
  /** Reading a last record with no end, or giving up on recognising the file. */
  atRest: 10_000,
};

/** A file that never stops changing is not put off for longer than this. */
const MOST_PUT_OFF_MS = 60_000;

/** What has been seen of one path's changes. */
export class Quiet {
  stamp = '';
  /** Since it was first seen. */
  hasChanged = false;
  #changedAt = 0;
  #sizes: { at: number; size: number }[] = [];
  #putOffSince: number | undefined;

  /** Says whether the file has changed. */
  see(stats: Stats) {
    if (stampOf(stats) === this.stamp) return false;
    const now = Date.now();
    // Its own time of change comes from another clock on a network share, so it counts only at first.
    this.#changedAt = this.stamp ? now : Math.min(now, stats.ctimeMs);
    this.hasChanged = this.stamp !== '';
    this.stamp = stampOf(stats);
    this.#sizes.push({ at: this.#changedAt, size: stats.size });
    this.#sizes.splice(0, Math.max(0, this.#lastRipe()));
    return true;
  }

  get ms() {
    return Date.now() - this.#changedAt;
  }

  /** How many of the last bytes were written just now. */
  get unripe() {
    if (this.ms >= QUIET_MS.ripe) return 0;
    const [ripe, latest] = [this.#sizes[this.#lastRipe()], this.#sizes.at(-1)];
    return Math.max(1, (latest?.size ?? 0) - (ripe?.size ?? 0));
  }

  /** When the next of the waits ends. */
  get nextStage() {
    const wait = Object.values(QUIET_MS).find((ms) => ms > this.ms);
    return wait ? this.#changedAt + wait : Date.now();
  }

  /** Whether to put off what needs this much quiet. */
  mustWait(stage: keyof typeof QUIET_MS) {
    this.#putOffSince ??= Date.now();
    const waits = this.ms < QUIET_MS[stage] && Date.now() - this.#putOffSince < MOST_PUT_OFF_MS;
    if (!waits) this.#putOffSince = undefined;
    return waits;
  }

  #lastRipe() {
    return this.#sizes.findLastIndex(({ at }) => Date.now() - at >= QUIET_MS.ripe);
  }
}
