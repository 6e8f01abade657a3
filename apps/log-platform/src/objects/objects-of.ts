import type { StoredEvent } from '../events/stored-event';
import type { Workspace } from '../workspace/workspace';
import { castsOf, listsImage, playersOf } from './cast';
import { evenIfDown } from './logs-of';
import { keyOf, type Ref } from './subject';

/** The objects that each event names. */
export async function objectsOf(workspace: Workspace, events: StoredEvent[]): Promise<Ref[][]> {
  if (events.length === 0) return [];
  const casts = await evenIfDown(workspace, (logs) => castsOf(logs, events, listsImage));
  return casts.map((cast) => [
    ...new Map(playersOf(cast).map(({ ref }) => [keyOf(ref), ref])).values(),
  ]);
}
