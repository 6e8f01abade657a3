import { api } from '#services/api/client';
import { targetCustomer } from '#services/api/credentials';
import { queryClient } from '#services/api/query-client';
import type { Schemas } from '@parapet/api-contract';
import { useState } from 'react';

type Alert = Schemas['Alert'];

export const alertQuery = (id: string) =>
  api.queryOptions('get', '/ui/ext/v1/alerts/{id}', { params: { path: { id } } }, { staleTime: 0 });

/** A retry gets the answer of its first attempt, however much has happened since. */
const isBehind = (answer: Alert, shown: Alert) =>
  answer.id === shown.id &&
  (answer.version < shown.version || answer.notes.length < shown.notes.length);

/**
 * Every write answers with the whole alert, which saves reading it again.
 * That may be another than was asked for, if the two have merged.
 */
export function showSaved(alert: Alert, askedId = alert.id): void {
  for (const id of new Set([askedId, alert.id])) {
    queryClient.setQueryData<Alert>(alertQuery(id).queryKey, (shown) =>
      shown && isBehind(alert, shown) ? shown : alert,
    );
  }
}

const currentCustomer = () => targetCustomer('/ui/ext/v1/alerts/{id}');

/** `showSaved`, unless the user has gone on to another customer. It then gives false. */
export function useShowSaved() {
  const [customer] = useState(currentCustomer);
  return (alert: Alert, askedId: string): boolean => {
    if (customer !== currentCustomer()) return false;
    showSaved(alert, askedId);
    return true;
  };
}
