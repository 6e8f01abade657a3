import type { Entry } from '../entries';
import type { Seed } from '../seed';
import { sharedCache } from '../shared-cache';
import { cloudSignInEvents } from './cloud-sign-in';
import { insiderEvents } from './insider';
import { ordinaryEvents } from './ordinary';
import { phishingEvents } from './phishing';
import type { Logged } from './record';

/** The incidents come first, so that their events have the same ids for every seed. */
const MAKERS = [phishingEvents, cloudSignInEvents, insiderEvents, ordinaryEvents];

/** The events of a seed that no alert cites, by id and by the objects that they name. */
export const uncitedOf = sharedCache((seed: Seed) => {
  const drafts = seed.alerts.size > 0 ? MAKERS.flatMap((make) => make(seed)) : [];
  const all = drafts.map((each, at): Logged => ({ id: `EV-${at + 1}`, ...each }));
  const naming = new Map<Entry | undefined, Logged[]>();
  for (const event of all) {
    for (const entry of new Set([...event.step.objects, event.record.host ?? []].flat())) {
      if (!naming.get(entry)?.push(event)) naming.set(entry, [event]);
    }
  }
  return {
    all,
    find: (id: string) => all[Number(/^EV-([1-9]\d*)$/.exec(id)?.[1]) - 1],
    about: ({ kind, id }: Entry) => naming.get(seed.index[kind].get(id)) ?? [],
  };
});
