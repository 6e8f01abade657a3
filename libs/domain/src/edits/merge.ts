type Fields = Record<string, unknown>;

const hasFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

/** Equality of JSON values, where an undefined field is an absent one. */
export function isSame(a: unknown, b: unknown): boolean {
  if (!hasFields(a) || !hasFields(b)) return a === b;
  return Object.keys({ ...a, ...b }).every((key) => isSame(a[key], b[key]));
}

const holds = (list: unknown[], item: unknown) => list.some((each) => isSame(each, item));
const nameOf = (item: unknown) => (hasFields(item) ? item.name : undefined);

/**
 * Combines two people's changes to the same values. A list is a set, unless its items have names.
 * Where both changed one field, mine stands and theirs is `overruled`.
 */
export function mergeEdits<Values>(begun: Values, mine: Values, theirs: Values) {
  const overruled: unknown[] = [];

  function mergeLists(base: unknown[], own: unknown[], other: unknown[]) {
    if ([...own, ...other].every((item) => nameOf(item) !== undefined)) {
      const named = (list: unknown[], name: unknown) => list.find((item) => nameOf(item) === name);
      return [...new Set([...other, ...own].map(nameOf))]
        .map((name) => merge(named(base, name), named(own, name), named(other, name)))
        .filter((item) => item !== undefined);
    }
    const kept = other.filter((item) => holds(own, item) || !holds(base, item));
    return [...kept, ...own.filter((item) => !holds(base, item) && !holds(other, item))];
  }

  function merge(base: unknown, own: unknown, other: unknown): unknown {
    if (isSame(own, base)) return other;
    if (isSame(other, base) || isSame(other, own)) return own;
    if (Array.isArray(own) && Array.isArray(other)) {
      return mergeLists(Array.isArray(base) ? base : [], own, other);
    }
    if (hasFields(own) && hasFields(other)) {
      const before = hasFields(base) ? base : {};
      const keys = Object.keys({ ...other, ...own });
      return Object.fromEntries(keys.map((key) => [key, merge(before[key], own[key], other[key])]));
    }
    if (other !== undefined && !hasFields(other)) overruled.push(other);
    return own;
  }

  return { merged: merge(begun, mine, theirs) as Values, overruled };
}
