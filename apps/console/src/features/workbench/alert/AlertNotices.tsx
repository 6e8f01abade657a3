import { describeError } from '#services/errors/describe-error';
import { ApiError, type Schemas } from '@parapet/api-contract';
import { Button } from '@parapet/ui/controls/Button';
import { Notice } from '@parapet/ui/states/Notice';
import { useTranslation } from 'react-i18next';

interface AlertNoticesProps {
  alert: Schemas['Alert'];
  /** Why the alert on screen could not be read again. */
  error: unknown;
  onRetry: () => void;
  isImporting: boolean;
}

/** The ways in which what the page shows may be stale or partial. */
export function AlertNotices({ alert, error, onRetry, isImporting }: AlertNoticesProps) {
  const { t } = useTranslation(['workbench', 'common']);
  const isGone = error instanceof ApiError && error.status === 404;
  const retry = <Button onClick={onRetry}>{t('common:retry')}</Button>;
  return (
    <>
      {isGone && (
        <Notice tone="warning" title={t('gone.title')}>
          {t('gone.hint')}
        </Notice>
      )}
      {error != null && !isGone && (
        <Notice tone="warning" title={t('stale')} actions={retry}>
          {describeError(error)}
        </Notice>
      )}
      {isImporting && <Notice>{t('importing.alert')}</Notice>}
      {alert.missingEvents ? (
        <Notice tone="warning" title={t('missingEvents.title', { count: alert.missingEvents })}>
          {t('missingEvents.hint')}
        </Notice>
      ) : null}
    </>
  );
}
