import { describeError } from '#services/errors/describe-error';
import { useFormat } from '#services/time/useFormat';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { checkApi, checkSocket } from './checks';

const SLOW_MS = 2_000;
const NOTABLE_SKEW_MS = 60_000;

interface Finding {
  result: 'running' | 'passed' | 'warning' | 'failed' | 'unknown';
  detail?: string;
}

export type Check = Finding & { name: 'api' | 'socket' | 'clock' };

export function useChecks() {
  const { t } = useTranslation('diagnosis');
  const format = useFormat();
  const api = useQuery({ queryKey: ['diagnosis', 'api'], queryFn: checkApi, gcTime: 0 });
  const socket = useQuery({ queryKey: ['diagnosis', 'socket'], queryFn: checkSocket, gcTime: 0 });

  function answered(roundTripMs: number | undefined, otherwise: string): Finding {
    if (roundTripMs === undefined) return { result: 'failed', detail: otherwise };
    const ms = format.number(Math.round(roundTripMs));
    return roundTripMs > SLOW_MS
      ? { result: 'warning', detail: t('slow', { ms }) }
      : { result: 'passed', detail: t('answered', { ms }) };
  }

  function skewed(skewMs: number | undefined): Finding {
    if (skewMs === undefined) return { result: 'unknown', detail: t('clock.unknown') };
    const seconds = format.number(Math.abs(skewMs) / 1_000);
    if (Math.abs(skewMs) < NOTABLE_SKEW_MS) {
      return { result: 'passed', detail: t('clock.close', { seconds }) };
    }
    return {
      result: 'warning',
      detail: t(skewMs > 0 ? 'clock.ahead' : 'clock.behind', { seconds }),
    };
  }

  const running: Finding = { result: 'running' };
  const checks: Check[] = [
    {
      name: 'api',
      ...(api.isFetching
        ? running
        : answered(api.data?.roundTripMs, describeError(api.data?.error))),
    },
    {
      name: 'socket',
      ...(socket.isFetching ? running : answered(socket.data?.roundTripMs, t('socket.silent'))),
    },
    { name: 'clock', ...(api.isFetching ? running : skewed(api.data?.skewMs)) },
  ];

  return {
    checks,
    isRunning: api.isFetching || socket.isFetching,
    runAgain: () => void Promise.all([api.refetch(), socket.refetch()]),
  };
}
