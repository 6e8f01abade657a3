import { badRequest, notFound } from '@parapet/platform-server/errors';
import { describeObject } from '../../data/details/describe';
import { createView } from '../../data/details/view';
import type { Kind } from '../../data/entries';
import type { OwnObject, ScenarioObject } from '../../data/own-objects';
import { getSeed, type SeedSize } from '../../data/seed';
import { CatalogAlerts, type NewAlert } from './alerts';
import { giveAlert } from './given-alerts';
import { CatalogObjects } from './objects';

interface CatalogOptions {
  seed: number;
  size: SeedSize;
  /** The moment from which the times of the sample data count back. */
  epochMs: number;
  objects?: readonly ScenarioObject[];
}

export type Catalog = ReturnType<typeof createCatalog>;

/** One tenant's objects and alerts: shared seed data, with the tenant's own writes on top. */
export function createCatalog({ seed, size, epochMs, objects: own = [] }: CatalogOptions) {
  const data = getSeed(seed, size);
  const view = createView(epochMs);
  const objects = new CatalogObjects(data, view);
  const alerts = new CatalogAlerts(data, view, objects);

  /** Gives a reference to each, in their order. An alert that states no time happened `now`. */
  function addAll(given: readonly ScenarioObject[], now = epochMs) {
    const added = given.map((each) =>
      each.kind === 'alert' ? each : { entry: objects.add(each), related: each.related },
    );
    // Relations and alerts wait until all objects are there, so that their order does not matter.
    for (const each of added) if ('entry' in each) objects.linkRelated(each.entry, each.related);
    return added.map((each) => {
      if ('entry' in each) return view.ref(each.entry);
      const { kind, ...alert } = each;
      return { kind, id: alert.id, name: giveAlert(alerts, view, alert, now).name };
    });
  }
  addAll(own);

  /** The object, or else a 404. */
  function get<K extends Kind>(kind: K, id: string) {
    const entry = objects.find(kind, id);
    if (!entry) throw notFound(kind, id);
    return entry;
  }

  return {
    view,
    objects,
    alerts,
    seed: data,
    movements: data.movements,
    get,
    find: <K extends Kind>(kind: K, id: string) => objects.find(kind, id),
    /** The object in the contract's shape, or else a 404. */
    describe: <K extends Kind>(kind: K, id: string) => describeObject(get(kind, id), view),
    list: (kind: Kind | undefined, limit: number) => objects.list(kind, limit).map(view.ref),
    addAll,
    addObject: (object: OwnObject) => view.ref(objects.add(object)),
    addAlert: (alert: NewAlert) => alerts.describe(alerts.raise(alert)),
    /** Whether an entry's `ago` lies in a period, whose bounds are whole seconds. */
    inPeriod({ from = -Infinity, to = Infinity }: { from?: number; to?: number }) {
      if (from > to) throw badRequest('from must not be later than to.');
      const [oldest, newest] = [epochMs - from * 1000, epochMs - (to + 1) * 1000];
      return (ago: number) => ago <= oldest && ago > newest;
    },
  };
}
