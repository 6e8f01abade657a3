import { useUrlState } from '#services/lists/useUrlState';
import { narrowed } from '@parapet/detection/query/write';

export const MOST_COUNT_FIELDS = 3;

const NONE = '-';

const distinct = (names: string[]) => [...new Set(names.filter(Boolean))];

export const columnParameter = (columns: string[]) => (columns.length > 0 ? columns : NONE);

/** The hunt that the address describes, and the ways to change it. */
export function useHunt() {
  const { params, update } = useUrlState();
  const q = params.get('q') ?? '';
  const by = distinct(params.getAll('by')).slice(0, MOST_COUNT_FIELDS);
  return {
    q,
    /** Counting by these fields. With none, the events themselves are shown. */
    by,
    isCounting: by.length > 0 || params.get('view') === 'counts',
    rarest: params.get('rarest') === '1',
    order: params.get('order') === 'asc' ? ('asc' as const) : ('desc' as const),
    /** Undefined until the analyst has chosen some. The choice of none is written as a dash. */
    columns: params.has('column')
      ? distinct(params.getAll('column')).filter((name) => name !== NONE)
      : undefined,
    update,
    narrow: (...terms: string[]) => update({ q: narrowed(q, ...terms) }),
    setColumns: (columns: string[]) => update({ column: columnParameter(columns) }),
    countBy: (names: string[]) =>
      update({
        by: distinct(names).slice(-MOST_COUNT_FIELDS),
        view: names.length > 0 ? undefined : 'counts',
      }),
  };
}
