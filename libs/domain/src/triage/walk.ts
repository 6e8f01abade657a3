interface Row {
  id: string;
  status: string;
}

const isOpen = ({ status }: Row) => status !== 'closed';

/**
 * A list's rows while keys are being pressed. The current row and those after it stay exactly as
 * they were seen, since the next keys are meant for them. Whatever has come goes to the end.
 */
export function keepAhead<Each extends Row>(
  shown: readonly Each[],
  latest: readonly Each[],
  currentId?: string,
) {
  const fresh = new Map(latest.map((row) => [row.id, row]));
  const known = new Set(shown.map(({ id }) => id));
  const found = shown.findIndex(({ id }) => id === currentId);
  const at = found < 0 ? shown.length : found;
  const arrived = latest.filter(({ id }) => !known.has(id));
  const passed = shown.slice(0, at).flatMap(({ id }) => fresh.get(id) ?? []);
  return { rows: [...passed, ...shown.slice(at), ...arrived], arrived };
}

/** The rows with this one among them: if it is not, before the first of `followers` that is. */
export function including<Each extends Row>(
  rows: readonly Each[],
  row: Each,
  followers: readonly Each[],
) {
  if (rows.some(({ id }) => id === row.id)) return rows;
  const places = followers.map((follower) => rows.findIndex(({ id }) => id === follower.id));
  const at = places.find((place) => place >= 0) ?? rows.length;
  return [...rows.slice(0, at), row, ...rows.slice(at)];
}

export const rowsAfter = <Each extends Row>(rows: readonly Each[], id: string) =>
  rows.slice(rows.findIndex((row) => row.id === id) + 1);

/** Where a verdict leads. From an open alert it passes over closed ones, whose verdicts stand. */
export const nextAfter = <Each extends Row>(rows: readonly Each[], judged: Row) =>
  rowsAfter(rows, judged.id).find((row) => isOpen(row) || !isOpen(judged));
