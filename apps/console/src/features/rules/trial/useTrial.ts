import { huntClient } from '#services/api/hunt-client';
import type { Schemas } from '@parapet/api-contract';
import { skipToken, useQuery } from '@tanstack/react-query';
import { useId, useState } from 'react';

/** Runs only when told to. Cancelling, another trial and leaving each close the connection, which ends it. */
export function useTrial(draft: Schemas['RuleDraft']) {
  const owner = useId();
  const [asked, setAsked] = useState<{ run: number; tried?: Schemas['RuleDraft'] }>({ run: 0 });
  const { run, tried } = asked;
  const query = useQuery({
    queryKey: ['rule trial', owner, run],
    queryFn: tried
      ? async ({ signal }) =>
          (await huntClient.POST('/ui/ext/v1/rule-trial', { body: tried, signal })).data
      : skipToken,
    staleTime: 'static',
    gcTime: 0,
  });
  return {
    tried,
    result: query.data,
    error: query.error,
    isRunning: query.isFetching,
    wasCancelled: run > 0 && !tried,
    isOutdated: tried?.text !== draft.text,
    start: () => setAsked({ run: run + 1, tried: draft }),
    cancel: () => setAsked({ run: run + 1 }),
  };
}
