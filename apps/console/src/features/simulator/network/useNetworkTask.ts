import type { Schemas } from '@parapet/api-contract';
import { NETWORK_POLL_MS } from '@parapet/domain/simulations/network';
import { useQuery } from '@tanstack/react-query';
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

const statusQuery = api.queryOptions('get', '/public/ptp/n1-simulations/v1/task-status');

/** Starts the network simulation, and polls while one is in progress, whoever started it. */
export function useNetworkTask(enabled: boolean) {
  const { t } = useTranslation(['simulator', 'common']);
  const [phase, setPhase] = useState<'idle' | 'running' | 'succeeded'>('idle');
  const polling = phase === 'running';

  function follow(task: Schemas['NetworkSimulationStatus'] = {}) {
    if (task.status === 'IN_PROGRESS') return setPhase('running');
    if (!polling || !task.status) return;
    setPhase(task.status === 'SUCCESS' ? 'succeeded' : 'idle');
    if (task.status === 'SUCCESS') toast('success', t('network.succeeded'));
    else toast('error', t(failureKey(task)));
  }

  const query = useQuery({
    queryKey: statusQuery.queryKey,
    async queryFn(context) {
      try {
        const answer = await statusQuery.queryFn(context);
        follow(answer.data);
        return answer;
      } catch (error) {
        if (polling && !context.signal.aborted) {
          setPhase('idle');
          toastError(error);
        }
        throw error;
      }
    },
    enabled: enabled || polling,
    staleTime: 0,
    gcTime: 0,
    refetchInterval: polling && NETWORK_POLL_MS,
    refetchIntervalInBackground: true,
  });
  const trigger = api.useMutation(
    'post',
    '/public/ptp/n1-simulations/v1/simulations',
    outcomeToasts(),
  );
  const { refetch } = query;
  const status = query.data?.data;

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
        { onSuccess: () => setPhase('running'), onError: () => void refetch() },
      );
    },
  };
}

export type NetworkTask = ReturnType<typeof useNetworkTask>;
