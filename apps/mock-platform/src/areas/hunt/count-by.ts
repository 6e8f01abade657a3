import type { Schemas } from '@parapet/api-contract';
import { fold } from '@parapet/detection/values/fold';
import type { HuntedEvent } from './events';

type Values = Schemas['EventGroup']['values'];

/** Every way to take one value of each column. */
function combinations({ searchable }: HuntedEvent, columns: string[][]) {
  return columns.reduce<Values[]>(
    (starts, names) => {
      const values = names.flatMap((name) => searchable[name] ?? []);
      const distinct =
        values.length > 0 ? [...new Map(values.map((v) => [fold(v), v])).values()] : [null];
      return starts.flatMap((start) => distinct.map((value) => [...start, value]));
    },
    [[]],
  );
}

export function countBy(events: HuntedEvent[], columns: string[][], order = 'desc') {
  const groups = new Map<string, Schemas['EventGroup']>();
  for (const event of events) {
    for (const values of combinations(event, columns)) {
      const key = JSON.stringify(values.map((value) => value && fold(value)));
      const group = groups.get(key) ?? { values, count: 0, firstSeen: event.time, lastSeen: 0 };
      group.count += 1;
      group.firstSeen = Math.min(group.firstSeen, event.time);
      group.lastSeen = Math.max(group.lastSeen, event.time);
      groups.set(key, group);
    }
  }
  const sign = order === 'asc' ? 1 : -1;
  return [...groups]
    .sort(([keyA, a], [keyB, b]) => sign * (a.count - b.count) || (keyA < keyB ? -1 : 1))
    .map(([, group]) => group);
}
