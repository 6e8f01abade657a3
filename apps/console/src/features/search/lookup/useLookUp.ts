import { api, client } from '#services/api/client';
import { queryClient } from '#services/api/query-client';
import { useUrlState } from '#services/lists/useUrlState';
import { useLookupIntake, type LookupSource } from '#services/lookup/lookup-intake';
import { collect } from '@parapet/domain/indicators/collect';
import type { Indicator } from '@parapet/domain/indicators/indicator';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState } from 'react';
import { extract } from './extract';

/** Laying out more than this in a text area would hold up the page. */
export const MOST_EDITED = 100_000;

export const lookupQuery = (lookupId: string) =>
  api.queryOptions('get', '/ui/ext/v1/indicators/lookups/{lookupId}', {
    params: { path: { lookupId } },
  });

interface Order {
  source: LookupSource;
  /** Doubtful values that the user wants looked up. */
  included: Indicator[];
}

async function lookUp({ source, included }: Order) {
  const read = await extract(source);
  if ('refused' in read) return { problem: read.refused };
  const found = collect(read.indicators, included, read.skipped);
  if ('refused' in found) return { problem: found.refused, skipped: read.skipped };
  const { indicators, skipped } = found;
  if (indicators.length === 0) {
    return { problem: skipped.length > 0 ? ('onlySkipped' as const) : ('none' as const), skipped };
  }

  const { data } = await client.POST('/ui/ext/v1/indicators/lookup', { body: { indicators } });
  if (data) queryClient.setQueryData(lookupQuery(data.lookupId).queryKey, data);
  return { lookupId: data?.lookupId, repeats: read.repeats, skipped };
}

/** Looks up whatever is handed in, from the search bar or this page, and names it in the URL. */
export function useLookUp() {
  const { update } = useUrlState();
  const { source } = useLookupIntake();
  const run = useMutation({ mutationFn: lookUp, meta: { onlyReads: true } });
  // Kept here, since the form is away during a lookup, and a refused file must not cost the text.
  const [text, setText] = useState('');

  const send = (order: Order) =>
    run.mutate(order, {
      // The count is in the address, so that a reload or a link does not hide that there were any.
      onSuccess: ({ lookupId, skipped = [] }) =>
        lookupId &&
        update(
          { list: lookupId, skipped: skipped.length > 0 ? String(skipped.length) : undefined },
          { replace: true },
        ),
    });
  const start = useEffectEvent((waiting: LookupSource) => send({ source: waiting, included: [] }));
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

  const last = run.variables;
  return {
    run,
    text,
    setText,
    isBusy: source !== undefined || run.isPending,
    retry: () => last && send(last),
    include: (more: Indicator[]) =>
      last && send({ ...last, included: [...last.included, ...more] }),
  };
}

export type LookUp = ReturnType<typeof useLookUp>;
