import { useLiveMessage } from '#services/live/messages';
import { useCoverage } from '#services/coverage/useCoverage';
import { useEffect, useEffectEvent, useState } from 'react';

const GATHER_MS = 1000;

/**
 * Whether an import is running. While one is, the coverage refreshes the alerts as it grows.
 * `catchUp` is for news that leaves the coverage as it was, such as changed rules.
 */
export function useImports(catchUp: () => unknown): boolean {
  const isImporting = useCoverage().data?.importing !== undefined;
  const [isStale, setStale] = useState(false);
  const refresh = useEffectEvent(catchUp);
  useLiveMessage({ app: 'sources', type: 'import' }, () => isImporting || setStale(true));
  useEffect(() => {
    if (!isStale) return;
    const timer = setTimeout(() => {
      setStale(false);
      refresh();
    }, GATHER_MS);
    return () => clearTimeout(timer);
  }, [isStale]);
  return isImporting;
}
