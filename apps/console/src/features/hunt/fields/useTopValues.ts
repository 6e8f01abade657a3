import { huntApi } from '#services/api/hunt-client';
import type { Scope } from '../useMatches';

/** A field's commonest values. Asked beside the hunt, so its Cancel leaves this alone. */
export const useTopValues = (scope: Scope, field: string | undefined, limit: number) =>
  huntApi.useQuery(
    'get',
    '/ui/ext/v1/hunt/counts',
    { params: { query: { ...scope, by: [field ?? ''], limit } } },
    { enabled: field !== undefined, meta: { aside: true } },
  );
