import { useMenu } from '#services/account/account';
import type { Route } from '#routes/table';
import { useOffers } from '#services/account/offers';
import { useOverlays } from '../overlay-state';

export const SEARCH_PREVIEW = 'platform-data-query-preview';

export const isSearchPage = (route: Route | undefined): boolean =>
  route?.path === '/app/global-search' || route?.path === '/app/search';

/** Opting in is a company's choice, so a platform without one has nothing to ask. */
export function useMaySearch(): boolean {
  const { preRelease = [] } = useMenu();
  const { company } = useOffers();
  return (
    !company ||
    preRelease.some(({ preReleaseKey, optIn }) => preReleaseKey === SEARCH_PREVIEW && optIn)
  );
}

export const askToOptIn = (): void => useOverlays.setState({ searchOptIn: true });
