import type { Schemas } from '@parapet/api-contract';
import { keepPreviousData } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { api } from '#services/api/client';

const TYPING_PAUSE_MS = 300;

/** What an exception would hide. It may be saved once that is known, and any warning is accepted. */
export function usePreview(trial: Schemas['ExceptionTrial'] | undefined) {
  const wanted = trial && JSON.stringify(trial);
  const [asked, setAsked] = useState(wanted);
  useEffect(() => {
    const timer = setTimeout(() => setAsked(wanted), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [wanted]);

  const query = api.useQuery(
    'post',
    '/ui/ext/v1/exception-preview',
    { body: JSON.parse(asked ?? '{}') as Schemas['ExceptionTrial'] },
    { enabled: asked !== undefined, placeholderData: keepPreviousData, staleTime: 0 },
  );
  const isCurrent = asked === wanted && query.isSuccess && query.isFetchedAfterMount;

  // Accepting a warning says nothing about the next one, which names other alerts.
  const [accepted, setAccepted] = useState<string>();
  const warning = query.data?.judgedTrue.total ? JSON.stringify(query.data.judgedTrue) : undefined;
  const isAccepted = warning === undefined || warning === accepted;
  return {
    query,
    isWanted: wanted !== undefined,
    isCurrent,
    isAccepted,
    accept: (isOn: boolean) => setAccepted(isOn ? warning : undefined),
    allowsSaving: isCurrent && isAccepted,
  };
}

export type Previewed = ReturnType<typeof usePreview>;
