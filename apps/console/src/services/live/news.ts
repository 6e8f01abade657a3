import type { paths } from '@parapet/api-contract';
import type { Query } from '@tanstack/react-query';
import { outdate, refreshSoon } from '#services/api/query-client';
import { subscribeToLive } from './messages';

const OF_ONE_ALERT: (keyof paths)[] = ['/ui/ext/v1/alerts/{id}', '/ui/ext/v1/alerts/{id}/events'];

const idAskedFor = (init: unknown) => (init as { params: { path: { id: string } } }).params.path.id;

export const isOfCases = ({ queryKey }: Query) =>
  /^\/ui\/ext\/v1\/(cases|incidents|shift)/.test(String(queryKey[1]));

/** Keeps every view of alerts and cases current, whichever page is open. */
export function followAlerts(): void {
  subscribeToLive({ app: 'cases' }, () => outdate(isOfCases));
  subscribeToLive({ app: 'workbench', type: 'alert' }, ({ data }) => {
    refreshSoon(
      '/ui/ext/v1/alerts',
      '/ui/ext/v1/alert-histogram',
      '/ui/ext/v1/alert-groups',
      '/ui/ext/v1/alerts/{id}/history',
      '/ui/ext/v1/overview',
      '/ui/ext/v1/incidents',
      '/ui/ext/v1/shift',
      '/ui/ext/v1/cases',
      '/ui/ext/v1/cases/{id}',
      '/ui/ext/v1/cases/{id}/alerts',
      '/ui/ext/v1/objects/summary',
    );
    outdate(
      ({ queryKey: [, path, init] }) =>
        OF_ONE_ALERT.some((each) => each === path) &&
        (data?.id === undefined || idAskedFor(init) === data.id),
    );
  });
}
