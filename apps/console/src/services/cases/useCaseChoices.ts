import { keepPreviousData } from '@tanstack/react-query';
import { api } from '#services/api/client';
import type { CaseRequest } from './ask-for-case';
import { useLastCase } from './useLastCase';

export const NEW_CASE = 'new';

/** The open cases, or any that the keyword finds, and which of them is chosen. */
export function useCaseChoices(request: CaseRequest, keyword: string, picked: string) {
  const [lastId] = useLastCase();
  const filter = keyword ? { keyword } : { status: ['open' as const, 'in_progress' as const] };
  const query = api.useQuery(
    'get',
    '/ui/ext/v1/cases',
    { params: { query: filter } },
    { placeholderData: keepPreviousData, staleTime: 0 },
  );
  // In an order that a colleague's change does not shift under the pointer.
  const cases = (query.data?.items ?? []).toSorted(
    (a, b) => Number(b.id === lastId) - Number(a.id === lastId) || b.createdAt - a.createdAt,
  );
  const [first] = cases;
  // Alerts usually begin a case, and evidence usually joins one.
  const usual = request.kind !== 'alerts' || keyword ? first : undefined;
  const chosen = picked === NEW_CASE ? undefined : (cases.find(({ id }) => id === picked) ?? usual);
  return { query, cases, chosen };
}
