import { expendable } from './heap';

/** Makes a key's value when it is first asked for, and keeps it while the key lives and there is room. */
export function sharedCache<Key extends object, Value, More extends unknown[] = []>(
  make: (key: Key, ...more: More) => Value,
) {
  let known = new WeakMap<Key, Value>();
  expendable({ clear: () => void (known = new WeakMap()) });
  return (key: Key, ...more: More) => {
    const value = known.get(key) ?? make(key, ...more);
    known.set(key, value);
    return value;
  };
}
