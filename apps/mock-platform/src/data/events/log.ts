import { HttpError } from '@parapet/platform-server/errors';
import { hasRoom, MORE_HEAP } from '../heap';
import type { Seed } from '../seed';
import { sharedCache } from '../shared-cache';
import { occurrencesOf, tellingsOf, type Occurrence } from './alert-events';
import type { Logged } from './record';
import { uncitedOf } from './uncited';

/** What the events take of the heap, for each of a seed's alerts. */
const BYTES_AN_ALERT = 7500;

export const controllerOf = (seed: Seed) => seed.index.host.get('srv-dc01');

export const newestFirst = (a: { ago: number }, b: { ago: number }) => a.ago - b.ago;

const isLogged = (line: Occurrence): line is Occurrence & Logged => line.record !== undefined;

/** Every event of a seed, the newest first. The first search builds it, for all worlds. */
export const seedLog = sharedCache((seed: Seed): readonly Logged[] => {
  if (!hasRoom('work', seed.alerts.size * BYTES_AN_ALERT)) {
    const problem = "The mock has no memory left for this company's events.";
    throw new HttpError(503, 503, `${problem} Delete some worlds, or ${MORE_HEAP}.`);
  }
  const controller = controllerOf(seed);
  const cited = [...seed.alerts.values()]
    .flatMap((alert) => occurrencesOf(alert, controller).filter(isLogged))
    .sort(newestFirst)
    .filter((line, at, all) => {
      const isAlone = all[at - 1]?.ago !== line.ago && all[at + 1]?.ago !== line.ago;
      return isAlone || tellingsOf(line, controller)[0]?.id === line.id;
    });
  return [...cited, ...uncitedOf(seed).all].sort(newestFirst);
});
