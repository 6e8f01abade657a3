import { useHasExtension } from '#services/account/account';
import { api } from '#services/api/client';
import { useLiveMessage } from '#services/live/messages';
import { refreshRuns } from '../outcomes';

// The live channel tells of each change; this only covers a channel that is down.
const WAITING_POLL_MS = 15_000;

export function useRuns() {
  useLiveMessage({ app: 'simulator', type: 'run' }, refreshRuns);
  return api.useQuery('get', '/ui/ext/v1/simulations/runs', undefined, {
    enabled: useHasExtension('simulationRuns'),
    staleTime: 0,
    refetchInterval: ({ state }) =>
      state.data?.items.some(({ status }) => status === 'submitted') ? WAITING_POLL_MS : false,
  });
}
