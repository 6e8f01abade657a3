type Value = string | boolean | readonly string[] | undefined;

const ITEMS_NAMED = 20;

const shown = (value: Exclude<Value, object>) =>
  typeof value === 'boolean' ? (value ? 'on' : 'off') : (value ?? 'none');

function missingFrom(others: readonly string[], items: readonly string[], verb: string) {
  const known = new Set(others);
  const missing = items.filter((item) => !known.has(item));
  if (missing.length === 0) return [];
  const more = missing.length > ITEMS_NAMED ? ` and ${missing.length - ITEMS_NAMED} more` : '';
  return [`${verb} ${missing.slice(0, ITEMS_NAMED).join(', ')}${more}`];
}

function difference(before: Value, after: Value): string {
  if (typeof before !== 'object' && typeof after !== 'object') {
    return before === after ? '' : `${shown(before)} → ${shown(after)}`;
  }
  const [old = [], now = []] = [before, after].map((list) =>
    typeof list === 'object' ? list : [],
  );
  return [...missingFrom(old, now, 'added'), ...missingFrom(now, old, 'removed')].join('; ');
}

/** An audit entry's detail: each field that changed, by its name, with what it was and now is. */
export function describeChanges(fields: Record<string, [before: Value, after: Value]>): string {
  const changes = Object.entries(fields).flatMap(([name, values]) => {
    const text = difference(...values);
    return text ? [`${name}: ${text}`] : [];
  });
  return changes.join(' · ') || 'Saved unchanged';
}
