import type { ScenarioObject } from '../own-objects';
import { mistake } from './mistakes';

/** An alert may be given in part. One with a new id must say the least that a list shows of it. */
export function newAlertMistakes(
  objects: readonly ScenarioObject[],
  exists: (id: string) => boolean,
) {
  const given = new Set<string>();
  return objects.flatMap((object, index) => {
    if (object.kind !== 'alert') return [];
    const { id, name, score, severity } = object;
    const standsAlone = name !== undefined && (score ?? severity) !== undefined;
    const isKnown = standsAlone || given.has(id) || exists(id);
    given.add(id);
    const problem = `${JSON.stringify(id)} is no alert yet. A new one needs a name, and a score or severity.`;
    return isKnown ? [] : mistake(['objects', index, 'id'], problem);
  });
}
