import type { Seed } from '../seed';
import { sharedCache } from '../shared-cache';
import { occurrencesOf, tellingsOf, type Occurrence } from './alert-events';
import type { Logged } from './record';
import { uncitedOf } from './uncited';

export const controllerOf = (seed: Seed) => seed.index.host.get('srv-dc01');

export const newestFirst = (a: { ago: number }, b: { ago: number }) => a.ago - b.ago;

const isLogged = (line: Occurrence): line is Occurrence & Logged => line.record !== undefined;

/** Every event of a seed, the newest first. The first search builds it, for all worlds. */
export const seedLog = sharedCache((seed: Seed): readonly Logged[] => {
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
