import { toast } from '#services/overlays/toasts';
import { useNavigate } from '#services/navigation/navigate';
import { links } from '#routes/links';
import type { Schemas } from '@parapet/api-contract';
import { useEffect, useEffectEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { showSaved } from './alert-query';

/** Moves to the address of the alert that this one was merged into. */
export function useFollowMerge(
  id: string,
  alert: Schemas['Alert'] | undefined,
  onMerged: (intoId: string) => void,
): void {
  const { t } = useTranslation(['workbench', 'alert']);
  const { search } = useLocation();
  const navigate = useNavigate();
  const intoId = alert?.id === id ? undefined : alert?.id;

  const follow = useEffectEvent(() => {
    if (!alert) return;
    showSaved(alert);
    onMerged(alert.id);
    toast('info', t('alert:merged', { id, into: alert.id }));
    void navigate({ pathname: links.alert(alert.id), search }, { replace: true });
  });
  useEffect(() => {
    if (intoId) follow();
  }, [intoId]);
}
