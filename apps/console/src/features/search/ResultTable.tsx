import { ObjectLink } from '#services/drawer/ObjectLink';
import { VerdictBadge } from '#services/drawer/VerdictBadge';
import { PagedTable } from '#services/lists/PagedTable';
import { DASH } from '#services/time/formats';
import { useOffers, useOnlyEvents } from '#services/account/offers';
import type { Schemas } from '@parapet/api-contract';
import type { Step } from '@parapet/domain/objects/trail';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import type { Column } from '@parapet/ui/table/Table';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { bothForms } from './indicators';
import { LastSeen } from './LastSeen';
import styles from './search.module.css';

const nameOf = ({ kind, name }: Schemas['ObjectSummary']) =>
  kind === 'domain' ? bothForms({ type: kind, value: name }) : name;

const keyOf = ({ kind, id }: Step) => `${kind}:${id}`;

function useColumns() {
  const { t } = useTranslation(['search', 'common']);
  const { risk } = useOffers();
  const onlyEvents = useOnlyEvents();
  return useMemo(() => {
    const columns: Column<Schemas['ObjectSummary']>[] = [
      {
        id: 'name',
        header: t('column.name'),
        cell: (row) => <ObjectLink object={{ ...row, name: nameOf(row) }} />,
      },
      {
        id: 'kind',
        header: t('column.kind'),
        width: 120,
        cell: (row) => t(`common:kind.${row.kind}`),
      },
      {
        id: 'detail',
        header: t('column.detail'),
        cell: (row) => (
          <span className={styles.detail}>{row.detail?.replace(/[\r\n]+/g, ' ') ?? DASH}</span>
        ),
      },
      {
        id: 'verdict',
        header: t('column.verdict'),
        width: 96,
        cell: (row) => <VerdictBadge verdict={row.verdict} />,
      },
      {
        id: 'alerts',
        header: t('column.alerts'),
        width: 90,
        align: 'right',
        cell: (row) => row.alertCount ?? DASH,
      },
      {
        id: 'lastSeen',
        header: t('column.lastSeen'),
        width: onlyEvents ? 160 : 120,
        cell: (row) => <LastSeen time={row.lastSeen} />,
      },
    ];
    return columns.filter(({ id }) => risk || id !== 'verdict');
  }, [t, risk, onlyEvents]);
}

/** One page of matches; without results, its loading state. */
export function ResultTable({ results }: { results?: Schemas['SearchResults'] }) {
  const { t } = useTranslation(['search', 'common']);
  const columns = useColumns();

  return (
    <PagedTable
      label={t('title')}
      page={results}
      rowKey={keyOf}
      opens={({ kind, id }) => ({ kind, id })}
      empty={<EmptyState title={t('none.title')}>{t('none.ofKind')}</EmptyState>}
      columns={columns}
    />
  );
}
