import { DEMO_ARCHIVES, LINK_VALIDITY_SECONDS } from '@parapet/domain/simulations/archives';
import { useTranslation } from 'react-i18next';
import { api } from '#services/api/client';
import { useFailureWarning } from '../outcomes';

/** Links are renewed well before they expire, so one that is on screen always works. */
export const RENEWED_LINKS = {
  gcTime: 0,
  refetchInterval: (LINK_VALIDITY_SECONDS * 1000) / 2,
  refetchIntervalInBackground: true,
};

export function useDownloads() {
  const { t } = useTranslation('simulator');
  const body = {
    objectKeys: Object.values(DEMO_ARCHIVES),
    signedUrlExpireSeconds: LINK_VALIDITY_SECONDS,
  };
  const query = api.useQuery(
    'post',
    '/public/svp/v2/fileUpload/downloadUrls',
    { body },
    RENEWED_LINKS,
  );
  useFailureWarning(t('script.failed'), query.error);
  return query;
}

export type Downloads = ReturnType<typeof useDownloads>;
