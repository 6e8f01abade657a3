import { Failure } from '#services/errors/Failure';
import { isFailedImport, reloadIfChunkIsGone } from '#services/errors/stale-chunks';
import { useNavigate } from '#services/navigation/navigate';
import { Page } from '@parapet/ui/layout/Page';
import { Skeleton } from '@parapet/ui/states/Skeleton';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigation, useRouteError } from 'react-router';
import styles from '../Shell.module.css';

export function PageLoading() {
  const { t } = useTranslation();
  return (
    <Page>
      <Skeleton lines={8} label={t('loading')} />
    </Page>
  );
}

/** The router keeps the old page until the next one has loaded, so a slow one needs a sign. */
export function PageProgress() {
  const { t } = useTranslation();
  if (useNavigation().state === 'idle') return null;
  return <div role="progressbar" aria-label={t('loading')} className={styles.progress} />;
}

export function PageCrashed() {
  const { t } = useTranslation();
  const error = useRouteError();
  const { pathname, search, hash, state } = useLocation();
  const navigate = useNavigate();
  useEffect(() => reloadIfChunkIsGone(error), [error]);

  function retry() {
    if (isFailedImport(error)) location.reload();
    // Any navigation clears the router's error boundary.
    else void navigate({ pathname, search, hash }, { replace: true, state });
  }
  return <Failure error={error} title={t('error.crashed')} onRetry={retry} />;
}

export function ShellCrashed() {
  const { t } = useTranslation();
  return (
    <main>
      <Failure
        error={useRouteError()}
        title={t('error.crashed')}
        onRetry={() => location.reload()}
      />
    </main>
  );
}
