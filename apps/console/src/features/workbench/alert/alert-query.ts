import { api } from '#services/api/client';
import { queryClient } from '#services/api/query-client';
import type { Schemas } from '@parapet/api-contract';

export const alertQuery = (id: string) =>
  api.queryOptions('get', '/ui/ext/v1/alerts/{id}', { params: { path: { id } } }, { staleTime: 0 });

/**
 * Every write answers with the whole alert, which saves reading it again.
 * That may be another than was asked for, if the two have merged.
 */
export function showSaved(alert: Schemas['Alert'], askedId = alert.id): void {
  for (const id of new Set([askedId, alert.id])) {
    queryClient.setQueryData(alertQuery(id).queryKey, alert);
  }
}
