import type { paths } from '@parapet/api-contract';
import { outdate, refreshSoon } from '#services/api/query-client';
import { subscribeToLive } from './messages';

const OF_ONE_ALERT: (keyof paths)[] = ['/ui/ext/v1/alerts/{id}', '/ui/ext/v1/alerts/{id}/events'];

const idAskedFor = (init: unknown) => (init as { params: { path: { id: string } } }).params.path.id;

/** Keeps every view of alerts current, whichever page is open. */
export function followAlerts(): void {
  subscribeToLive({ app: 'workbench', type: 'alert' }, ({ data }) => {
    refreshSoon(
      '/ui/ext/v1/alerts',
      '/ui/ext/v1/alert-histogram',
      '/ui/ext/v1/overview',
      '/ui/ext/v1/objects/summary',
    );
    outdate(
      ({ queryKey: [, path, init] }) =>
        OF_ONE_ALERT.some((each) => each === path) && idAskedFor(init) === data?.id,
    );
  });
}
