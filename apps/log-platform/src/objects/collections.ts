export const distinct = <Value>(values: (Value | undefined)[]) => [
  ...new Set(values.filter((value) => value !== undefined)),
];

export function grouped<Item, Key>(items: Iterable<Item>, keyOfItem: (item: Item) => Key) {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOfItem(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
