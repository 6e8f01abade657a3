import { unwrap } from '@parapet/domain/indicators/refang';
import { client } from '#services/api/client';
import type { List, ListPath, RowOf } from './list-types';
import { useUrlState } from './useUrlState';

/** What the URL asks of a list, and how to read any page of that. */
export function useList<Path extends ListPath>(list: List<Path>) {
  const { params, chosen } = useUrlState();
  const sortable = list.columns.filter((column) => column.sortable).map(({ id }) => id);
  const [sort = list.sort?.id] = chosen('sort', sortable);
  const [order = list.sort?.order ?? 'asc'] = chosen('order', ['asc', 'desc'] as const);
  const keyword = unwrap(params.get('keyword') ?? '') || undefined;
  const filters = (list.filters ?? []).map((filter) => ({
    ...filter,
    value: chosen(
      filter.name,
      filter.options.map(({ value }) => value),
    ),
  }));
  const query = {
    keyword,
    ...Object.fromEntries(filters.map(({ name, value }) => [name, value])),
    ...(sort && { sort, order }),
    ...list.query,
  };

  // The client's types cannot follow a path that is itself a type parameter.
  const get = client.GET as (
    path: Path,
    init: object,
  ) => Promise<{ data: { items: RowOf<Path>[]; total: number } }>;

  return {
    query,
    filters,
    sort: sort === undefined ? undefined : { id: sort, order },
    isFiltered: keyword !== undefined || filters.some(({ value }) => value.length > 0),
    readPage: (page: { offset: number; limit: number }, signal: AbortSignal) =>
      get(list.path, { params: { query: { ...query, ...page } }, signal }),
  };
}
