import { ApiError } from '@parapet/api-contract';
import i18next, { type ParseKeys } from 'i18next';
import { useEffect } from 'react';
import { invalidate } from '#services/api/query-client';
import { describeRefusal } from '#services/errors/causes';
import { traceLine } from '#services/errors/describe-error';
import { toast } from '#services/overlays/toasts';

type Refusals = Partial<Record<number, ParseKeys<'simulator'>>>;

export const ANOMALY_REFUSALS: Refusals = {
  132333: 'refusal.body',
  132334: 'form.problem.notPublic',
  132335: 'form.problem.notPrivate',
  132336: 'refusal.clientFormat',
  132337: 'refusal.serverFormat',
  132338: 'form.problem.duplicate',
};

export const THREAT_ACTOR_REFUSALS: Refusals = {
  132333: 'refusal.body',
  132334: 'refusal.invalid',
  132335: 'refusal.invalid',
  132336: 'refusal.format',
  132337: 'refusal.format',
  132338: 'form.problem.duplicate',
  132124: 'refusal.stillRunning',
  132125: 'refusal.timeout',
  132126: 'refusal.failed',
};

export const SIGN_IN_REFUSALS: Refusals = {
  7930101: 'signIn.error.7930101',
  7930201: 'signIn.error.7930201',
  7935401: 'signIn.error.7935401',
};

export const MARKER_REFUSALS: Refusals = { 400412: 'marker.noRule' };

const t = i18next.getFixedT(null, 'simulator');

export const refreshRuns = () => void invalidate('/ui/ext/v1/simulations/runs');

/** A trigger's callbacks. An error number has its own message only with status 400. */
export const outcomeToasts = (refusals: Refusals = {}) => ({
  onSuccess() {
    toast('success', t('submitted'));
    refreshRuns();
  },
  onError(error: unknown) {
    const key = error instanceof ApiError && error.status === 400 && refusals[error.code ?? 0];
    toast(
      'warning',
      key ? t(key) : (describeRefusal(error) ?? i18next.t('error.common')),
      traceLine(error),
    );
  },
});

/** For what is fetched on opening, whose page may not be the one on screen. */
export function useFailureWarning(title: string, error: unknown): void {
  useEffect(() => {
    if (error) toast('warning', title, [i18next.t('error.common'), traceLine(error)].join(' '));
  }, [title, error]);
}
