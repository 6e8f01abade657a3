import type { Schemas } from '@parapet/api-contract';
import type { Fields } from '@parapet/detection/event';
import { fold } from '@parapet/detection/values/fold';
import type { View } from '../../data/details/view';
import type { Logged } from '../../data/events/record';
import { asking } from './events';

type Values = Schemas['EventGroup']['values'];

/** Every way to take one value of each column. */
function combinations(fields: Fields, columns: string[][]) {
  return columns.reduce<Values[]>(
    (starts, names) => {
      const values = names.flatMap((name) => fields[name] ?? []);
      const distinct =
        values.length > 0 ? [...new Map(values.map((v) => [fold(v), v])).values()] : [null];
      return starts.flatMap((start) => distinct.map((value) => [...start, value]));
    },
    [[]],
  );
}

export function countBy(view: View, events: Logged[], columns: string[][], order = 'desc') {
  const groups = new Map<string, Schemas['EventGroup']>();
  const groupsOf = asking(view, columns.flat(), (fields) =>
    combinations(fields, columns).map((values) => {
      const key = JSON.stringify(values.map((value) => value && fold(value)));
      const group = groups.get(key) ?? { values, count: 0, firstSeen: Infinity, lastSeen: 0 };
      groups.set(key, group);
      return group;
    }),
  );
  for (const event of events) {
    const time = view.millis(event.ago);
    for (const group of groupsOf(event)) {
      group.count += 1;
      group.firstSeen = Math.min(group.firstSeen, time);
      group.lastSeen = Math.max(group.lastSeen, time);
    }
  }
  const sign = order === 'asc' ? 1 : -1;
  return [...groups]
    .sort(([keyA, a], [keyB, b]) => sign * (a.count - b.count) || (keyA < keyB ? -1 : 1))
    .map(([, group]) => group);
}
