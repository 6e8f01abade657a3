import { invalidate } from '#services/api/query-client';
import { useLiveMessage } from './messages';
import { useEffect, useState } from 'react';

/** A burst of alerts costs one refetch. */
const GATHER_MS = 500;

export function useLiveAlerts(): void {
  const [isStale, setStale] = useState(false);
  useLiveMessage({ app: 'workbench', type: 'alert' }, () => setStale(true));
  useEffect(() => {
    if (!isStale) return;
    const timer = setTimeout(() => {
      setStale(false);
      void invalidate('/ui/ext/v1/alerts', '/ui/ext/v1/alert-histogram', '/ui/ext/v1/overview');
    }, GATHER_MS);
    return () => clearTimeout(timer);
  }, [isStale]);
}
