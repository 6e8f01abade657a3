import { useUrlState } from '#services/lists/useUrlState';

export const ACTS_A_PAGE = 50;
export const KINDS = ['file', 'registry', 'network'] as const;

/** The tree that the address describes, and the ways to change it. */
export function useTreeAddress() {
  const { params, update, chosen, offset, turnTo } = useUrlState(ACTS_A_PAGE);
  const [shown, hidden] = [params.getAll('show'), params.getAll('hide')];
  const page = params.get('page') ?? undefined;
  return {
    processId: params.get('process') ?? '',
    selectedId: params.get('selected') ?? undefined,
    /** Narrows the children of the tree's own process. */
    filter: {
      keyword: params.get('keyword') || undefined,
      alerted: params.get('alerted') === '1' || undefined,
    },
    kind: chosen('kind', KINDS)[0],
    offset,
    turnTo,
    update,
    isOpen: (id: string) => (shown.includes(id) ? true : hidden.includes(id) ? false : undefined),
    setOpen(id: string, isOpen: boolean) {
      const now = new URLSearchParams(location.search);
      const listed = (name: string, isIn: boolean) => [
        ...now.getAll(name).filter((each) => each !== id),
        ...(isIn ? [id] : []),
      ];
      update(
        { show: listed('show', isOpen), hide: listed('hide', !isOpen), page },
        { replace: true },
      );
    },
  };
}
