import { useAuth, useHasExtension } from '#services/account/account';
import { useStartLookup } from '#services/lookup/lookup-intake';
import { useMayOpen } from '#services/account/menu';
import { openFrameModal } from '#services/overlays/frames';
import { links, outsideLinks } from '#routes/links';
import { useOffers } from '#services/account/offers';
import { useNavigate } from '#services/navigation/navigate';
import { periodFromQuery } from '@parapet/domain/time/period';
import { IconButton } from '@parapet/ui/controls/IconButton';
import { Archive } from 'lucide-react';
import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { isAdvancedView } from '../account-traits';
import { useCurrentPage } from '../useCurrentPage';
import { BackArrow, useTrackPageBefore } from './BackArrow';
import { rememberKeyword } from './history';
import { askToOptIn, isSearchPage, useMaySearch } from './opt-in';
import { SearchField } from './SearchField';

export function SearchBar() {
  const { t } = useTranslation('shell');
  const navigate = useNavigate();
  const params = new URLSearchParams(useLocation().search);
  const onSearchPage = isSearchPage(useCurrentPage().route);
  const hasSlot = isAdvancedView(useAuth()) || onSearchPage;
  const startLookup = useStartLookup();
  const mayOpen = useMayOpen();
  const { archive } = useOffers();
  const isOptedIn = useMaySearch();
  // The dialog hands the focus back as it closes, which must not open it again.
  const awaitsFocus = useRef(false);
  useTrackPageBefore();
  if (!useHasExtension('search') || !hasSlot || !mayOpen(links.globalSearch())) return null;

  function ask() {
    awaitsFocus.current = true;
    askToOptIn();
  }

  function onFocus() {
    if (awaitsFocus.current) awaitsFocus.current = false;
    else if (!isOptedIn) ask();
  }

  function search(keyword: string) {
    if (!isOptedIn) return ask();
    rememberKeyword(keyword);
    void navigate(
      links.globalSearch(keyword, periodFromQuery(params.get('from'), params.get('to'))),
    );
  }

  const openArchive = () =>
    openFrameModal({
      url: outsideLinks.archivalSearch(),
      title: t('search.archival'),
      width: 1512,
      height: 420,
    });

  return (
    <SearchField
      key={params.get('customer')}
      keyword={onSearchPage ? (params.get('keyword') ?? '') : undefined}
      start={onSearchPage && <BackArrow />}
      end={
        onSearchPage &&
        archive && (
          <IconButton
            icon={Archive}
            size="small"
            label={t('search.archival')}
            onClick={openArchive}
          />
        )
      }
      onFocus={onFocus}
      onSearch={search}
      onBulk={isOptedIn ? startLookup : ask}
    />
  );
}
