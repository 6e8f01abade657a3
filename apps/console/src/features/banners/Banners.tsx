import { useAuth } from '#services/account/account';
import { queryClient } from '#services/api/query-client';
import { Boundary } from '#services/errors/Boundary';
import { lazyPart } from '#services/loading/on-demand';
import type { Schemas } from '@parapet/api-contract';
import { useQuery } from '@tanstack/react-query';
import { bannersQuery } from './banners-query';

const BannerRows = lazyPart(async () => (await import('./BannerRows')).BannerRows, 'banners');

/** Most sign-ins have no banner, and then fetch none of their code. */
const mayShowAny = (auth: Schemas['AuthInfo'], banners: Schemas['Banners'] | undefined) =>
  banners?.license.length ||
  banners?.alerts?.length ||
  banners?.idp ||
  banners?.promotion ||
  auth.companyProfile?.showUpgradeToFoundationBanner ||
  auth.featureFlags['cyber-risk-enforcement'];

export async function preloadBanners(auth: Schemas['AuthInfo']): Promise<void> {
  if (!mayShowAny(auth, queryClient.getQueryData(bannersQuery.queryKey))) return;
  // Drawing them meets the same failure, and shows it.
  await BannerRows.preload().catch(() => undefined);
}

export function Banners() {
  const { data } = useQuery(bannersQuery);
  if (!mayShowAny(useAuth(), data)) return null;
  return (
    <Boundary>
      <BannerRows banners={data} />
    </Boundary>
  );
}
