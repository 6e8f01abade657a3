import type { Step } from '@parapet/domain/objects/trail';
import { useHasExtension } from '#services/account/account';
import { api } from '#services/api/client';

/** An object's name, verdict, related objects and alerts, on platforms that offer search. */
export function useSummary({ kind, id }: Step) {
  const enabled = useHasExtension('search');
  return api.useQuery('post', '/ui/ext/v1/objects/summary', { body: { kind, id } }, { enabled });
}
