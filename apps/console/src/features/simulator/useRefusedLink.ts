import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useAuth } from '#services/account/account';
import { useHasSimulator } from '#services/account/offers';
import { useUrlState } from '#services/lists/useUrlState';
import { toast } from '#services/overlays/toasts';

/** Says why a link to the simulator opens nothing for a role that lacks the right. */
export function useRefusedLink(): void {
  const { t } = useTranslation('shell');
  const { rights } = useAuth();
  const isAskedFor = useUrlState().params.has('simulator');
  const isRefused = useHasSimulator() && isAskedFor && rights.workbench?.edit !== 1;
  useEffect(() => {
    if (isRefused) toast('warning', t('noSimulations'));
  }, [isRefused, t]);
}
