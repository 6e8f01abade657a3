import { useTrail } from '#services/drawer/useTrail';
import { toast } from '#services/overlays/toasts';
import { Navigate } from '#services/navigation/navigate';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';

/** Closes the drawer for a search type that names no kind, and says why. */
export function OutOfRange({ searchType }: { searchType: string }) {
  const { t } = useTranslation('drawer');
  const { linkToTrail } = useTrail();
  useEffect(() => {
    console.warn(`The search_type range is limited to 1-13; got ${searchType}.`);
    toast('warning', t('badLink.title'), t('badLink.searchTypeRange', { value: searchType }));
  }, [searchType, t]);
  return <Navigate replace to={linkToTrail([])} />;
}
