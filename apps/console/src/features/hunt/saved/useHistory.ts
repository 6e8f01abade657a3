import { useUrlState } from '#services/lists/useUrlState';
import { useStoredForUser } from '#services/storage/useStoredForUser';
import { useEffect } from 'react';

const KEPT = 20;

/** The queries that this user ran for this customer in this browser, the latest first. One a line. */
export function useHistory(hasRun: string | false) {
  const customer = useUrlState().params.get('customer') ?? '';
  const [stored, store] = useStoredForUser(`hunts.${customer}`);
  const queries = stored?.split('\n').map(decodeURIComponent) ?? [];
  useEffect(() => {
    if (!hasRun || hasRun === queries[0]) return;
    store([...new Set([hasRun, ...queries])].slice(0, KEPT).map(encodeURIComponent).join('\n'));
  });
  return queries;
}
