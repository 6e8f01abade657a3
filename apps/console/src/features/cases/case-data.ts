import { api } from '#services/api/client';
import { queryClient } from '#services/api/query-client';
import type { Saved } from '#services/forms/edit';
import { isOfCases } from '#services/live/news';
import type { Schemas } from '@parapet/api-contract';

export type Case = Schemas['Case'];

export const STATUSES: Schemas['CaseStatus'][] = ['open', 'in_progress', 'closed'];

export const caseQuery = (id: string) =>
  api.queryOptions('get', '/ui/ext/v1/cases/{id}', { params: { path: { id } } }, { staleTime: 0 });

/**
 * A write ends only when the page shows its result. It reads again, since the answer to a retry is
 * that of the first attempt, and would hide what colleagues have done since.
 */
export const refreshCases = () => queryClient.invalidateQueries({ predicate: isOfCases });

export const SHOWN = { onSuccess: refreshCases };

/** For a form whose write names the values that the user began on. They stand in for a version. */
export const savedFields = <Values>(values: Values): Saved<Values> => ({
  values,
  version: JSON.stringify(values),
  refresh: refreshCases,
});

export const begunOn = <Values>(values: Values, version: string | undefined) =>
  version === undefined ? values : (JSON.parse(version) as Values);
