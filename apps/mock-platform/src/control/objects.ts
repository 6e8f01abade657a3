import { badRequest } from '@parapet/platform-server/errors';
import { KINDS, type Kind } from '../data/entries';
import { object, oneOfThese } from '../data/scenarios/schema-parts';
import { homeOf } from '../world/tenant';
import type { World } from '../world/world';
import { reader } from './input';

const MAX_LIMIT = 1000;

const readQuery = reader<{ kind?: Kind; name?: string; limit?: string }>(
  object({ kind: oneOfThese(...KINDS), name: { type: 'string' }, limit: { type: 'string' } }),
);

/** Objects that a test can open: the scenario's own first, then those of the incidents. */
export function listObjects(world: World, query: unknown) {
  const { kind, name, limit = '20' } = readQuery(query);
  const count = Number(limit);
  if (!Number.isInteger(count) || count < 1 || count > MAX_LIMIT) {
    throw badRequest(`limit must be a whole number from 1 to ${MAX_LIMIT}.`);
  }
  const { catalog } = homeOf(world.people.first);
  if (name === undefined) return { items: catalog.list(kind, count) };
  const named = catalog.objects.list(kind).filter((entry) => entry.name === name);
  return { items: named.slice(0, count).map(catalog.view.ref) };
}
