import { ObjectLink } from '#services/drawer/ObjectLink';
import { LevelBadge } from '#services/events/LevelBadge';
import { ScoreBadge } from '#services/events/ScoreBadge';
import { useFormat } from '#services/time/useFormat';
import { links } from '#routes/links';
import { Searched } from '#services/coverage/Searched';
import { Link } from '#services/navigation/navigate';
import type { Schemas } from '@parapet/api-contract';
import type { Span } from '@parapet/domain/time/period';
import { Card } from '@parapet/ui/layout/Card';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { Table, type Column } from '@parapet/ui/table/Table';
import { Crosshair, Monitor } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { OPEN } from './Backlog';
import styles from './overview.module.css';

type Overview = Schemas['Overview'];

const LONGEST_KEYWORD = 300;

function useCountColumn() {
  const { t } = useTranslation('overview');
  const format = useFormat();
  return <Id extends 'alerts' | 'matches'>(id: Id): Column<Record<Id, number>> => ({
    id,
    header: t(`top.${id as 'alerts' | 'matches'}`),
    width: id === 'alerts' ? 94 : 80,
    align: 'right',
    cell: (row) => format.number(row[id]),
  });
}

export function TopRules({ rows, period }: { rows: Overview['topRules']; period: Partial<Span> }) {
  const { t } = useTranslation('overview');
  const count = useCountColumn();
  const alertsOf = (title: string) =>
    links.workbench({ keyword: title.slice(0, LONGEST_KEYWORD), status: OPEN, ...period });
  return (
    <Card flush title={t('top.rules')}>
      <Table
        label={t('top.rules')}
        rows={rows}
        rowKey={({ rule }) => rule.id}
        columns={[
          {
            id: 'level',
            header: t('top.level'),
            width: 92,
            cell: ({ rule: { level } }) => <LevelBadge level={level} />,
          },
          {
            id: 'rule',
            header: t('top.rule'),
            cell: ({ rule: { title, author } }) => (
              <div className={styles.rule}>
                <Link to={alertsOf(title)} title={title}>
                  {title}
                </Link>
                {author && <span title={author}>{t('top.by', { author })}</span>}
              </div>
            ),
          },
          count('alerts'),
          count('matches'),
        ]}
        empty={
          <EmptyState icon={Crosshair} title={t('top.noAlerts')}>
            <Searched />
          </EmptyState>
        }
      />
    </Card>
  );
}

export function TopHosts({ rows }: { rows: Overview['topHosts'] }) {
  const { t } = useTranslation('overview');
  const count = useCountColumn();
  return (
    <Card flush title={t('top.hosts')}>
      <Table
        label={t('top.hosts')}
        rows={rows}
        rowKey={({ host }) => host.id}
        columns={[
          {
            id: 'score',
            header: t('top.worst'),
            width: 112,
            cell: (row) => <ScoreBadge alert={row} />,
          },
          { id: 'host', header: t('host'), cell: ({ host }) => <ObjectLink object={host} /> },
          count('alerts'),
        ]}
        empty={<EmptyState icon={Monitor} title={t('top.noHosts')} />}
      />
    </Card>
  );
}
