import { hashKey, useMutation, type UseMutationOptions } from '@tanstack/react-query';
import { useRef } from 'react';
import { useIsMounted } from './useIsMounted';
import { pageName, reportUnsaved } from './report-unsaved';
import { ignoreRepeatedPresses } from './repeated-presses';
import { attemptAt, retryHeaders, type Attempt, type RetryHeaders } from './retry-keys';

interface WriteOptions<Data, Variables> extends Omit<
  UseMutationOptions<Data, Error, Variables>,
  'mutationFn'
> {
  send: (variables: Variables, headers: RetryHeaders) => Promise<Data>;
}

/** A tab that is closed or reloaded could not tell of a failure. */
function askingBeforeUnload<Data>(answer: Promise<Data>): Promise<Data> {
  const ask = (event: Event) => event.preventDefault();
  addEventListener('beforeunload', ask);
  return answer.finally(() => removeEventListener('beforeunload', ask));
}

/**
 * `useMutation` for what changes the platform. One press acts once, and a retry keeps its key.
 * Without an `onError`, a failure that comes after the user has left is told in a toast.
 */
export function useWrite<Data, Variables = void>(write: WriteOptions<Data, Variables>) {
  const { send, ...options } = write;
  const isMounted = useIsMounted();
  const unfinished = useRef<Attempt>(undefined);
  const running = useRef<{ request: string; result: Promise<Data> }>(undefined);

  const mutation = useMutation<Data, Error, Variables>({
    ...options,
    async mutationFn(variables) {
      const attempt = (unfinished.current = attemptAt(variables, unfinished.current));
      const data = await askingBeforeUnload(send(variables, retryHeaders(attempt.key)));
      if (unfinished.current === attempt) unfinished.current = undefined;
      return data;
    },
  });

  type Call = Parameters<typeof mutation.mutateAsync>;

  function mutateAsync(...call: Call): Promise<Data> {
    const request = hashKey([call[0]]);
    if (running.current?.request === request) return running.current.result;
    ignoreRepeatedPresses();
    const page = pageName();
    const result: Promise<Data> = mutation
      .mutateAsync(...call)
      .catch((error: unknown) => {
        if (!isMounted() && !options.onError) reportUnsaved(page, error);
        throw error;
      })
      .finally(() => {
        if (running.current?.result === result) running.current = undefined;
      });
    running.current = { request, result };
    return result;
  }
  const mutate = (...call: Call) => void mutateAsync(...call).catch(() => undefined);

  return { ...mutation, mutate, mutateAsync };
}
