import { ObjectLink } from '#platform/drawer/ObjectLink';
import { VerdictBadge } from '#platform/drawer/VerdictBadge';
import { Ago } from '#platform/time/Ago';
import { DASH } from '#platform/time/formats';
import { links } from '#routes/links';
import type { Schemas } from '@parapet/api-contract';
import { Muted } from '@parapet/ui/Muted';
import type { Column } from '@parapet/ui/Table';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { inAlert } from '../alert-values';
import styles from '../workbench.module.css';

export function useAlertColumns() {
  const { t } = useTranslation('workbench');
  return useMemo(
    (): Column<Schemas['AlertSummary']>[] => [
      {
        id: 'score',
        header: t('score'),
        width: 112,
        sortable: true,
        cell: (alert) => <VerdictBadge verdict={alert.severity} score={alert.score} />,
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
        width: 112,
        sortable: true,
        cell: (alert) => (
          <Muted>
            <Ago time={alert.lastSeen} />
          </Muted>
        ),
      },
    ],
    [t],
  );
}
