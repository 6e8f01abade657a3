import { useHasExtension } from '#services/account/account';
import { client } from '#services/api/client';
import { exportedTime } from '#services/sharing/download';
import { ExportButton } from '#services/lists/ExportButton';
import type { Schemas } from '@parapet/api-contract';
import { useTranslation } from 'react-i18next';
import { usersIn } from '../queue/users-in';
import { useAlertQuery } from './useAlertQuery';

type Alert = Schemas['AlertSummary'];

export function ExportAlerts() {
  const { t } = useTranslation(['workbench', 'common', 'queue']);
  const { period, filters, paging, hasTriage } = useAlertQuery();
  const ofRules = [
    { header: t('level'), value: ({ level }: Alert) => level && t(`common:level.${level}`) },
    { header: t('matches'), value: (alert: Alert) => alert.matchCount },
  ];
  const ofTriage = [
    {
      header: t('verdict.label'),
      value: ({ verdict }: Alert) => verdict && t(`verdict.${verdict}`),
    },
    { header: t('columns.reason'), value: (alert: Alert) => alert.verdictReason },
    {
      header: t('columns.closedAt'),
      value: ({ closedAt }: Alert) => closedAt && exportedTime(closedAt),
    },
    { header: t('queue:closedBy'), value: (alert: Alert) => alert.closedBy },
    { header: t('columns.host'), value: (alert: Alert) => alert.host?.name },
    { header: t('columns.user'), value: usersIn },
    { header: t('columns.rule'), value: (alert: Alert) => alert.ruleId },
    { header: t('columns.firstSeen'), value: (alert: Alert) => exportedTime(alert.firstSeen) },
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
        ...(hasTriage ? ofTriage : []),
      ]}
    />
  );
}
