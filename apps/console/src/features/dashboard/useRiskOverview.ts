import { api } from '#services/api/client';
import { useUrlState } from '#services/lists/useUrlState';
import { useEffect } from 'react';
import { useAssetFilter } from './useAssetFilter';

/** The tiles count what the asset list shows, so they are read whenever it is. */
export function useRiskOverview() {
  const { band } = useAssetFilter();
  const { offset } = useUrlState();
  const overview = api.useQuery('get', '/ui/ext/v1/risk-overview', undefined, { staleTime: 0 });
  const { refetch } = overview;
  useEffect(() => void refetch({ cancelRefetch: false }), [band, offset, refetch]);
  return overview;
}
