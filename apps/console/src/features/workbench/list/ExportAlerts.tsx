import { useHasExtension } from '#services/account/account';
import { client } from '#services/api/client';
import { exportedTime } from '#services/sharing/download';
import { ExportButton } from '#services/lists/ExportButton';
import type { Schemas } from '@parapet/api-contract';
import { useTranslation } from 'react-i18next';
import { useAlertQuery } from './useAlertQuery';

type Alert = Schemas['AlertSummary'];

export function ExportAlerts() {
  const { t } = useTranslation(['workbench', 'common']);
  const { period, filters, paging } = useAlertQuery();
  const ofRules = [
    { header: t('level'), value: ({ level }: Alert) => level && t(`common:level.${level}`) },
    { header: t('matches'), value: (alert: Alert) => alert.matchCount },
  ];
  const hasRules = useHasExtension('events');
  return (
    <ExportButton<Alert>
      name="alerts"
      readPage={(page, signal) =>
        client.GET('/ui/ext/v1/alerts', {
          params: { query: { ...period, ...filters, ...paging, ...page } },
          signal,
        })
      }
      rowKey={(alert) => alert.id}
      columns={[
        { header: t('common:export.id'), value: (alert) => alert.id },
        { header: t('alert'), value: (alert) => alert.name },
        { header: t('score'), value: (alert) => alert.score },
        { header: t('severity'), value: (alert) => t(`common:verdict.${alert.severity}`) },
        { header: t('status.label'), value: (alert) => t(`status.${alert.status}`) },
        { header: t('owner'), value: (alert) => alert.owner?.name },
        { header: t('mainObject'), value: (alert) => alert.mainObject?.name },
        { header: t('lastSeen'), value: (alert) => exportedTime(alert.lastSeen) },
        ...(hasRules ? ofRules : []),
      ]}
    />
  );
}
