import { useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { toast } from '#services/overlays/toasts';
import { nameKey } from './name-key';
import { useRuns } from './useRuns';

/** Tells of each run that it saw waiting, and that then failed or went undetected. */
export function BadOutcomes() {
  const { t } = useTranslation('simulator');
  const runs = useRuns().data?.items;
  const waiting = useRef(new Set<string>());

  useEffect(() => {
    for (const run of runs ?? []) {
      const { id, kind, status, target } = run;
      if (status === 'submitted') waiting.current.add(id);
      else if (waiting.current.delete(id) && status !== 'detected') {
        // The network task's own polling tells that, with the reason.
        if (kind === 'network' && status === 'failed') continue;
        const what = [t(nameKey(run)), target].filter(Boolean).join(' · ');
        toast('warning', t(`runs.ended.${status}`), what);
      }
    }
  }, [runs, t]);
  return null;
}
