type Value = string | number | boolean | null | undefined;

interface ListQuery {
  keyword?: string;
  sort?: string;
  order?: 'asc' | 'desc';
  offset?: number;
  limit?: number;
}

const collator = new Intl.Collator('en', { numeric: true });

/** Whether a value passes a filter. A filter with nothing chosen lets all through. */
export const among = <Choice>(chosen: readonly Choice[] | undefined, value: Choice | undefined) =>
  !chosen?.length || (value !== undefined && chosen.includes(value));

function sortKey(row: object, field: string) {
  const value: unknown = Reflect.get(row, field);
  return (value && typeof value === 'object' ? Reflect.get(value, 'name') : value) as Value;
}

/** One page of the rows whose text holds the keyword. `sort` names a field; blanks come last. */
export function listPage<Row extends object>(
  rows: readonly Row[],
  { keyword = '', sort, order, offset = 0, limit = 50 }: ListQuery,
  text: (row: Row) => Value[],
) {
  const wanted = keyword.trim().toLowerCase();
  const matches = rows.filter(
    (row) => !wanted || text(row).join('\n').toLowerCase().includes(wanted),
  );
  if (sort) {
    const direction = order === 'desc' ? -1 : 1;
    matches.sort((one, other) => {
      const [a, b] = [sortKey(one, sort), sortKey(other, sort)];
      if (a == null || b == null) return Number(a == null) - Number(b == null);
      return direction * (typeof a === 'string' ? collator.compare(a, String(b)) : +a - +b);
    });
  }
  return { items: matches.slice(offset, offset + limit), total: matches.length };
}
