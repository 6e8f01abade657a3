import { notFound } from '@parapet/platform-server/errors';
import { openObject } from '../../objects/open-object';
import type { Logs, Ref } from '../../objects/subject';

export function found<Found>(object: Found | undefined, what: string, id: string) {
  if (object === undefined) throw notFound(what, id);
  return object;
}

export const openOr404 = async (logs: Logs, ref: Pick<Ref, 'kind' | 'id'>) =>
  found(await openObject(logs, ref), ref.kind, ref.id);
