import type { Schemas } from '@parapet/api-contract';
import { useMemo } from 'react';
import { useHunt } from '../useHunt';
import { usualColumns } from './usual-columns';

/** The fields that the table shows: those chosen, or else those that suit its first rows. */
export function useColumnNames(rows: readonly Schemas['HuntEvent'][] | undefined) {
  const names = JSON.stringify(useHunt().columns ?? usualColumns(rows ?? []));
  // The same array while the names are, so that the table's cells are not drawn again.
  return useMemo(() => JSON.parse(names) as string[], [names]);
}
