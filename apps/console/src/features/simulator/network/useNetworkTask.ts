import type { Schemas } from '@parapet/api-contract';
import { NETWORK_POLL_MS } from '@parapet/domain/simulations/network';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#services/api/client';
import { onClockJump } from '#services/time/clock';
import { toast, toastError } from '#services/overlays/toasts';
import { outcomeToasts } from '../outcomes';

const failureKey = ({ reason }: Schemas['NetworkSimulationStatus']) => {
  if (reason === 'SMS error') return 'network.smsError';
  return reason === 'Non-SMS error' ? 'network.otherError' : 'common:error.common';
};

/** Starts the network simulation, and polls while one is in progress, whoever started it. */
export function useNetworkTask(enabled: boolean) {
  const { t } = useTranslation(['simulator', 'common']);
  const [phase, setPhase] = useState<'idle' | 'started' | 'succeeded'>('idle');
  const query = api.useQuery('get', '/public/ptp/n1-simulations/v1/task-status', undefined, {
    enabled,
    gcTime: 0,
  });
  const trigger = api.useMutation(
    'post',
    '/public/ptp/n1-simulations/v1/simulations',
    outcomeToasts(),
  );
  const { refetch } = query;
  const status = query.data?.data;
  const polling = phase === 'started' || (query.isSuccess && status?.status === 'IN_PROGRESS');

  useEffect(() => {
    if (!polling) return;
    let stopped = false;
    let timer = setTimeout(poll, NETWORK_POLL_MS);
    async function poll() {
      const { data, error } = await refetch();
      const task = data?.data ?? {};
      if (!error && task.status !== 'SUCCESS' && task.status !== 'FAILED') {
        if (!stopped) timer = setTimeout(poll, NETWORK_POLL_MS);
        return;
      }
      if (stopped) return;
      setPhase(!error && task.status === 'SUCCESS' ? 'succeeded' : 'idle');
      if (error) toastError(error);
      else if (task.status === 'SUCCESS') toast('success', t('network.succeeded'));
      else toast('error', t(failureKey(task)));
    }
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  }, [polling, refetch, t]);

  useEffect(
    () => (enabled && !polling ? onClockJump(() => void refetch()) : undefined),
    [enabled, polling, refetch],
  );

  return {
    query,
    // After a failed poll the last status is unknown, and must not keep the button locked.
    status: query.isError ? { ...status, status: undefined } : status,
    running: polling || trigger.isPending,
    ownRun: phase === 'succeeded',
    run() {
      const body = { smsUUID: status?.smsUUID ?? '', smsIP: status?.smsIP ?? '' };
      // A refusal often means that a colleague got there first, which the status will show.
      trigger.mutate(
        { body },
        { onSuccess: () => setPhase('started'), onError: () => void refetch() },
      );
    },
  };
}

export type NetworkTask = ReturnType<typeof useNetworkTask>;
