import { useAuth, useHasExtension } from '#services/account/account';
import { ObjectLink } from '#services/drawer/ObjectLink';
import { Ago } from '#services/time/Ago';
import { now } from '#services/time/clock';
import { DASH } from '#services/time/formats';
import { useFormat } from '#services/time/useFormat';
import { Link } from '#services/navigation/navigate';
import { ScoreBadge } from '#services/events/ScoreBadge';
import { links } from '#routes/links';
import type { Schemas } from '@parapet/api-contract';
import { revealControls } from '@parapet/domain/events/reveal-controls';
import { dayjs } from '@parapet/domain/time/dayjs';
import { Muted } from '@parapet/ui/content/Muted';
import type { Column } from '@parapet/ui/table/Table';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { inAlert } from '../alert-values';
import { AlertStatus } from '../AlertStatus';
import type { Alert } from '../queue/desk';
import { PageTick, RowTick } from '../queue/Tick';
import type { ColumnId } from '../queue/useChosenColumns';
import styles from '../workbench.module.css';

/** Beyond it, "2,700 days ago" says less than the date. */
const RECENT_MS = dayjs.duration(31, 'days').asMilliseconds();
const WITHOUT_TRIAGE: ColumnId[] = ['object', 'matchCount', 'status', 'lastSeen'];

const text = (value?: string) => <Muted>{value ? revealControls(value) : DASH}</Muted>;

const object = (id: string, ref?: Schemas['ObjectRef']) =>
  ref ? <ObjectLink object={inAlert(id, ref)} /> : DASH;

const users = ({ users: [first] = [], userCount = 0 }: Alert) =>
  text(userCount > 1 ? `${first} +${userCount - 1}` : first);

/** The lower a column's `spare`, the sooner it gives way where there is little room. */
export function useAlertColumns(chosen: readonly ColumnId[], alerts: readonly Alert[] = []) {
  const { t } = useTranslation('workbench');
  const format = useFormat();
  const hasMatches = useHasExtension('events');
  const hasTriage = useHasExtension('triage');
  const maySelect = useAuth().rights.workbench?.edit === 1 && hasTriage;
  const hasOld = alerts.some(({ lastSeen }) => now() - lastSeen > RECENT_MS);

  return useMemo((): Column<Alert>[] => {
    const time = (field: 'lastSeen' | 'firstSeen' | 'closedAt') => ({
      width: 172,
      sortable: true,
      cell: (alert: Alert) => text(format.dateTime(alert[field])),
    });
    const byName = { sortable: true, firstOrder: 'asc' } as const;
    const optional: Record<ColumnId, Partial<Column<Alert>> & Pick<Column<Alert>, 'cell'>> = {
      object: {
        width: hasTriage ? 170 : '22%',
        spare: 9,
        cell: (alert) => object(alert.id, alert.mainObject),
      },
      host: { ...byName, width: 170, spare: 8, cell: (alert) => object(alert.id, alert.host) },
      user: { ...byName, width: 120, spare: 3, cell: users },
      rule: { width: 200, cell: (alert) => text(alert.ruleId) },
      matchCount: {
        width: 84,
        align: 'end',
        sortable: hasTriage,
        spare: 5,
        cell: (alert) => text(format.number(alert.matchCount)),
      },
      status: {
        width: hasTriage ? 124 : 112,
        sortable: true,
        spare: 7,
        cell: (alert) => <AlertStatus alert={alert} />,
      },
      reason: { width: 200, cell: (alert) => text(alert.verdictReason) },
      owner: { ...byName, width: 124, spare: 2, cell: (alert) => text(alert.owner?.name) },
      lastSeen: {
        ...time('lastSeen'),
        spare: 4,
        ...(!hasOld && {
          width: 112,
          cell: (alert) => (
            <Muted>
              <Ago time={alert.lastSeen} />
            </Muted>
          ),
        }),
      },
      time: {
        ...time('lastSeen'),
        ...(chosen.includes('lastSeen') ? { sortable: false } : { id: 'lastSeen' }),
      },
      firstSeen: time('firstSeen'),
      closedAt: time('closedAt'),
      id: { width: 150, cell: (alert) => text(alert.id) },
    };
    const tick = {
      id: 'tick',
      header: <PageTick />,
      width: 40,
      cell: (alert: Alert) => <RowTick alert={alert} />,
    };
    return [
      ...(maySelect ? [tick] : []),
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
      ...(hasTriage ? chosen : WITHOUT_TRIAGE)
        .filter((id) => hasMatches || id !== 'matchCount')
        .map((id) => ({ id, header: t(`columns.${id}`), spare: 1, ...optional[id] })),
    ];
  }, [t, format, chosen, hasMatches, hasTriage, maySelect, hasOld]);
}
