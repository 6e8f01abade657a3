import { toast } from '#services/overlays/toasts';
import { useNavigate } from '#services/navigation/navigate';
import { atOwnCompany, links } from '#routes/links';
import { IconButton } from '@parapet/ui/controls/IconButton';
import { ArrowLeft } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { useCurrentPage } from '../useCurrentPage';
import { isSearchPage } from './opt-in';

const HOME_DELAY_MS = 1_000;

// Counting history entries would not do: searches, drawers and frames all add their own.
let pageBefore: string | undefined;

export function useTrackPageBefore(): void {
  const { pathname, search, hash } = useLocation();
  const { route } = useCurrentPage();
  useEffect(() => {
    // Home only forwards, perhaps straight back to the search.
    if (route && route.path !== '/' && !isSearchPage(route)) pageBefore = pathname + search + hash;
  }, [route, pathname, search, hash]);
}

/** Leaves the search page for the page before it. */
export function BackArrow() {
  const { t } = useTranslation('shell');
  const navigate = useNavigate();
  const [goingHome, setGoingHome] = useState(false);

  useEffect(() => {
    if (!goingHome) return;
    const timer = setTimeout(() => void navigate(links.home()), HOME_DELAY_MS);
    return () => clearTimeout(timer);
  }, [goingHome, navigate]);

  function goBack() {
    if (pageBefore) return void navigate(atOwnCompany(pageBefore));
    // After a reload, only the history knows.
    if (history.state?.idx > 0) return void navigate(-1);
    if (!goingHome) toast('warning', t('search.noPrevious'));
    setGoingHome(true);
  }

  return <IconButton icon={ArrowLeft} size="small" label={t('search.back')} onClick={goBack} />;
}
