import { useStoredForUser } from '#services/storage/useStoredForUser';
import { useMemo } from 'react';

/** In the order in which they follow an alert's score and name. Browsers keep these ids. */
export const COLUMNS = [
  'object',
  'host',
  'user',
  'rule',
  'matchCount',
  'status',
  'reason',
  'owner',
  'lastSeen',
  'time',
  'firstSeen',
  'closedAt',
  'id',
] as const;

export type ColumnId = (typeof COLUMNS)[number];

const USUAL = 'object user matchCount status owner lastSeen';

export function useChosenColumns() {
  const [stored, store] = useStoredForUser('alertColumns');
  const ids = useMemo(
    () => COLUMNS.filter((id) => (stored ?? USUAL).split(' ').includes(id)),
    [stored],
  );
  return {
    ids,
    isUsual: !stored,
    choose: (next: ColumnId[]) => store(next.join(' ') || undefined),
  };
}
