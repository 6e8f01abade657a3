import type { Random } from './random';

export const days = { monday: '2026-11-16', tuesday: '2026-11-17', wednesday: '2026-11-18' };

/** The story's time, in UTC. Scenes set it in any order; the logs are sorted afterwards. */
export class Clock {
  now = 0;

  constructor(private readonly random: Random) {}

  /** Moves to a time of day, or up to `withinMinutes` after it. */
  set(day: string, time: string, withinMinutes = 1) {
    this.now = Date.parse(`${day}T${time}:00Z`) + this.random.int(0, withinMinutes * 60_000);
  }

  /** Waits about so long, since people and programs are never exact. */
  wait(seconds: number) {
    this.now += this.random.int(seconds * 900, seconds * 1100);
  }

  /** The next event's time, with the seven digits of fraction that Windows keeps. */
  tick() {
    this.now += this.random.int(2, 30);
    return new Date(this.now).toISOString().replace('Z', `${this.random.int(1000, 9999)}Z`);
  }
}
