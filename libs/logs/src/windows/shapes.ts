import type { Fields } from '../event';

/** With nothing to inherit, `__proto__` and `constructor` are names like any other. */
const NOTHING: object = Object.create(null);

export const emptyFields = (): Fields => Object.create(NOTHING);

const MOST_SHAPES = 4096;
const examples = new Map<number, Fields>();

/**
 * V8 makes a hash table of an object that is assigned a few dozen computed keys, unless one with
 * the same keys is alive that was built by defining them. Keeping such an example of each kind of
 * event halves the time and memory that fields take. A wrong guess at the kind costs only speed.
 */
export function learnShape(fields: Fields, nameLengths: number) {
  const kind = Number(fields.EventID) * 4096 + nameLengths;
  if (examples.has(kind) || examples.size >= MOST_SHAPES || nameLengths >= 4096) return;
  const example = emptyFields();
  for (const name in fields) {
    const value = typeof fields[name] === 'string' ? '' : [];
    Object.defineProperty(example, name, {
      value,
      writable: true,
      enumerable: true,
      configurable: true,
    });
  }
  examples.set(kind, example);
}
