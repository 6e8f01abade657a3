import { Freshness, isNotFound, type QueryState } from '#services/api/Freshness';
import type { Schemas } from '@parapet/api-contract';
import { Notice } from '@parapet/ui/states/Notice';
import { useTranslation } from 'react-i18next';

interface AlertNoticesProps {
  alert: Schemas['Alert'];
  query: QueryState;
  isImporting: boolean;
}

/** The ways in which what the page shows may be stale or partial. */
export function AlertNotices({ alert, query, isImporting }: AlertNoticesProps) {
  const { t } = useTranslation(['workbench', 'alert']);
  return (
    <>
      {isNotFound(query.error) ? (
        <Notice tone="warning" title={t('alert:gone.title')}>
          {t('alert:gone.hint')}
        </Notice>
      ) : (
        <Freshness query={query} title={t('alert:stale')} />
      )}
      {isImporting && <Notice>{t('importing.alert')}</Notice>}
      {alert.missingEvents ? (
        <Notice
          tone="warning"
          title={t('alert:missingEvents.title', { count: alert.missingEvents })}
        >
          {t('alert:missingEvents.hint')}
        </Notice>
      ) : null}
    </>
  );
}
