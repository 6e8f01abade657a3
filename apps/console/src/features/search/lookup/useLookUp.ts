import { api, client } from '#services/api/client';
import { queryClient } from '#services/api/query-client';
import { useUrlState } from '#services/lists/useUrlState';
import { useLookupIntake, type LookupSource } from '#services/lookup/lookup-intake';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState } from 'react';
import { extract } from './extract';

/** Laying out more than this in a text area would hold up the page. */
export const MOST_EDITED = 100_000;

export const lookupQuery = (lookupId: string) =>
  api.queryOptions('get', '/ui/ext/v1/indicators/lookups/{lookupId}', {
    params: { path: { lookupId } },
  });

async function lookUp(source: LookupSource) {
  const found = await extract(source);
  if ('refused' in found) return { problem: found.refused };
  const { indicators, repeats, overlong } = found;
  if (indicators.length === 0) return { problem: 'none' as const, overlong };

  const { data } = await client.POST('/ui/ext/v1/indicators/lookup', { body: { indicators } });
  if (data) queryClient.setQueryData(lookupQuery(data.lookupId).queryKey, data);
  return { lookupId: data?.lookupId, repeats, overlong };
}

/** Looks up whatever is handed in, from the search bar or this page, and names it in the URL. */
export function useLookUp() {
  const { update } = useUrlState();
  const { source } = useLookupIntake();
  const run = useMutation({ mutationFn: lookUp });
  // Kept here, since the form is away during a lookup, and a refused file must not cost the text.
  const [text, setText] = useState('');

  const start = useEffectEvent((waiting: LookupSource) =>
    run.mutate(waiting, {
      onSuccess: ({ lookupId }) => lookupId && update({ list: lookupId }, { replace: true }),
    }),
  );
  useEffect(() => {
    if (source === undefined) return;
    // After the mount has settled: a mutation started during it would lose its observer.
    const timer = setTimeout(() => {
      useLookupIntake.setState({ source: undefined });
      if (typeof source === 'string' && source.length <= MOST_EDITED) setText(source);
      start(source);
    });
    return () => clearTimeout(timer);
  }, [source]);

  return { run, text, setText, isBusy: source !== undefined || run.isPending };
}
