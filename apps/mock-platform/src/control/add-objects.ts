import { badRequest, notFound } from '@parapet/platform-server/errors';
import { LIMITS } from '../data/limits';
import type { ScenarioObject } from '../data/own-objects';
import { refuse } from '../data/scenarios/error';
import { newAlertMistakes } from '../data/scenarios/new-alerts';
import { ownObjectsSchema } from '../data/scenarios/schema';
import { object, text } from '../data/scenarios/schema-parts';
import { objectWarnings } from '../data/scenarios/warnings/scenario';
import { defineWorldState } from '../world/state';
import { customerOf, homeOf } from '../world/tenant';
import type { World } from '../world/world';
import { reader } from './input';
import { raiseWarnings } from './warnings';

const readObjects = reader<{ objects: ScenarioObject[]; customer?: string }>(
  object({ objects: ownObjectsSchema, customer: text }, 'objects'),
);

const addedSoFar = defineWorldState(() => ({ chars: 0 }));

/** Adds or changes objects and alerts as a scenario would, and tells open consoles of the alerts. */
export function addObjects(world: World, body: unknown) {
  const { objects, customer } = readObjects(body);
  const { first } = world.people;
  const tenant = customer === undefined ? homeOf(first) : customerOf(first, customer);
  if (!tenant) throw notFound('customer', customer ?? '');
  const { catalog } = tenant;
  const exists = (id: string) => catalog.alerts.find(id) !== undefined;
  refuse(newAlertMistakes(objects, exists));

  const added = addedSoFar(world);
  const chars = added.chars + JSON.stringify(objects).length;
  if (chars > LIMITS.addedObjectChars) {
    throw badRequest('A world takes 2 million characters of added objects between resets.');
  }
  const found = objectWarnings(objects).slice(0, LIMITS.warnings);
  const warnings = raiseWarnings(
    world,
    found.map(({ message }) => message),
  );
  added.chars = chars;

  const news = objects.flatMap((each) =>
    each.kind === 'alert'
      ? { subtype: exists(each.id) ? 'updated' : 'created', data: { id: each.id } }
      : [],
  );
  const items = catalog.addAll(objects, world.clock.now());
  for (const event of news) tenant.relay({ app: 'workbench', type: 'alert', ...event });
  return { items, ...warnings };
}
