import { useHasExtension } from '#services/account/account';
import { ObjectLink } from '#services/drawer/ObjectLink';
import { Ago } from '#services/time/Ago';
import { now } from '#services/time/clock';
import { DASH } from '#services/time/formats';
import { useFormat } from '#services/time/useFormat';
import { Link } from '#services/navigation/navigate';
import { ScoreBadge } from '#services/events/ScoreBadge';
import { links } from '#routes/links';
import type { Schemas } from '@parapet/api-contract';
import { dayjs } from '@parapet/domain/time/dayjs';
import { Muted } from '@parapet/ui/content/Muted';
import type { Column } from '@parapet/ui/table/Table';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { inAlert } from '../alert-values';
import styles from '../workbench.module.css';

type Alert = Schemas['AlertSummary'];

/** Beyond it, "2,700 days ago" says less than the date. */
const RECENT_MS = dayjs.duration(31, 'days').asMilliseconds();

export function useAlertColumns(alerts: readonly Alert[] = []) {
  const { t } = useTranslation('workbench');
  const format = useFormat();
  const hasMatches = useHasExtension('events');
  const hasOld = alerts.some(({ lastSeen }) => now() - lastSeen > RECENT_MS);
  return useMemo(
    (): Column<Alert>[] => [
      {
        id: 'score',
        header: t('score'),
        width: 112,
        sortable: true,
        cell: (alert) => <ScoreBadge alert={alert} />,
      },
      {
        id: 'name',
        header: t('alert'),
        sortable: true,
        cell: (alert) => (
          <Link className={styles.alertName} to={links.alert(alert.id)}>
            {alert.name}
          </Link>
        ),
      },
      {
        id: 'object',
        header: t('mainObject'),
        width: '22%',
        cell: ({ id, mainObject }) =>
          mainObject ? <ObjectLink object={inAlert(id, mainObject)} /> : DASH,
      },
      ...(hasMatches
        ? [
            {
              id: 'matches',
              header: t('matches'),
              width: 84,
              align: 'end' as const,
              cell: (alert: Alert) => <Muted>{format.number(alert.matchCount)}</Muted>,
            },
          ]
        : []),
      {
        id: 'status',
        header: t('status.label'),
        width: 112,
        sortable: true,
        cell: (alert) => <Muted>{t(`status.${alert.status}`)}</Muted>,
      },
      {
        id: 'lastSeen',
        header: t('lastSeen'),
        width: hasOld ? 172 : 112,
        sortable: true,
        cell: (alert) => (
          <Muted>{hasOld ? format.dateTime(alert.lastSeen) : <Ago time={alert.lastSeen} />}</Muted>
        ),
      },
    ],
    [t, format, hasMatches, hasOld],
  );
}
