/** Sets a key as the latest, and drops the oldest past `most`: a map keeps the order of insertion. */
export function keepLatest<Key, Value>(map: Map<Key, Value>, key: Key, value: Value, most: number) {
  map.delete(key);
  map.set(key, value);
  for (const oldest of map.keys()) {
    if (map.size <= most) return;
    map.delete(oldest);
  }
}
