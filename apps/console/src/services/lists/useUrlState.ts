import { useNavigate } from '#services/navigation/navigate';
import { useLocation, type NavigateOptions } from 'react-router';

export const PAGE_SIZE = 50;

type Changes = Record<string, string | readonly string[] | undefined>;

/** A list's filters, sort and page, kept in the URL so that reloads and links show the same rows. */
export function useUrlState(pageSize = PAGE_SIZE) {
  const { search, hash } = useLocation();
  const navigate = useNavigate();
  const params = new URLSearchParams(search);
  const page = Number(params.get('page'));

  /** Any change but the page's own returns to the first page. */
  function update(changes: Changes, options?: NavigateOptions) {
    // From the address bar: a change that has not rendered yet must not be undone.
    const next = new URLSearchParams(location.search);
    for (const [name, values] of Object.entries({ page: undefined, ...changes })) {
      next.delete(name);
      for (const value of [values].flat()) if (value) next.append(name, value);
    }
    void navigate({ search: next.toString(), hash }, { replace: false, ...options });
  }

  return {
    params,
    update,
    offset: Number.isSafeInteger(page) && page > 1 ? (page - 1) * pageSize : 0,
    turnTo: (offset: number, options?: NavigateOptions) =>
      update({ page: offset ? String(offset / pageSize + 1) : undefined }, options),
    /** The values of a parameter that are among the allowed ones; others are ignored. */
    chosen: <Value extends string>(name: string, allowed: readonly Value[]) =>
      allowed.filter((value) => params.getAll(name).includes(value)),
  };
}
