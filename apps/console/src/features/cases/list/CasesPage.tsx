import { links } from '#routes/links';
import { useMayEditCases } from '#services/cases/ask-for-case';
import { CaseStatusBadge } from '#services/cases/CaseStatusBadge';
import { ScoreBadge } from '#services/events/ScoreBadge';
import { AddButton } from '#services/lists/AddButton';
import { timeColumn } from '#services/lists/columns';
import type { ListColumn } from '#services/lists/list-types';
import { ListPage } from '#services/lists/ListPage';
import { Link } from '#services/navigation/navigate';
import { DASH } from '#services/time/formats';
import type { Schemas } from '@parapet/api-contract';
import { buttonClass } from '@parapet/ui/controls/Button';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { STATUSES } from '../case-data';
import styles from '../cases.module.css';
import { useOwnerOptions } from '../parts/useOwnerOptions';
import { NewCase } from './NewCase';

type Row = Schemas['CaseSummary'];

function useColumns() {
  const { t } = useTranslation(['cases', 'toCase']);
  return useMemo((): ListColumn<Row>[] => {
    const openOf = (open: number, total: number) => (total ? t('openOf', { open, total }) : DASH);
    const count = { width: 130, sortable: true, highestFirst: true };
    return [
      { id: 'id', header: t('id'), width: 100, value: ({ id }) => id },
      {
        id: 'name',
        header: t('name'),
        sortable: true,
        value: ({ name }) => name,
        cell: ({ id, name }) => (
          <Link
            className={styles.name}
            to={links.case(id)}
            onClick={(click) => click.stopPropagation()}
          >
            {name}
          </Link>
        ),
      },
      {
        id: 'score',
        header: t('worstAlert'),
        ...count,
        value: ({ score }) => score,
        cell: ({ score, ...row }) =>
          score === undefined ? DASH : <ScoreBadge alert={{ ...row, score }} />,
      },
      {
        id: 'status',
        header: t('status'),
        width: 130,
        value: ({ status }) => t(`toCase:status.${status}`),
        cell: ({ status }) => <CaseStatusBadge status={status} />,
      },
      {
        id: 'owner',
        header: t('owner'),
        width: 160,
        value: ({ owner }) => owner?.name ?? t('unassigned'),
      },
      {
        id: 'alertCount',
        header: t('tab.alerts'),
        ...count,
        value: (row) => openOf(row.openAlertCount, row.alertCount),
      },
      {
        id: 'openTaskCount',
        header: t('tasks.title'),
        ...count,
        value: (row) => openOf(row.openTaskCount, row.taskCount),
      },
      timeColumn('updatedAt', t('updated'), ({ updatedAt }: Row) => updatedAt),
    ];
  }, [t]);
}

export function CasesPage() {
  const { t } = useTranslation(['cases', 'toCase']);
  const mayEdit = useMayEditCases();
  const statuses = STATUSES.map((value) => ({ value, label: t(`toCase:status.${value}`) }));
  return (
    <ListPage
      title={t('title')}
      subtitle={t('subtitle')}
      extension="cases"
      path="/ui/ext/v1/cases"
      columns={useColumns()}
      filters={[
        { name: 'status', label: t('status'), options: statuses },
        { name: 'owner', label: t('owner'), options: useOwnerOptions(null, 'none') },
      ]}
      sort={{ id: 'updatedAt', order: 'desc' }}
      rowKey={({ id }) => id}
      opens={({ id }) => links.case(id)}
      emptyHint={t(mayEdit ? 'noCases' : 'noCasesReadOnly')}
      actions={
        <>
          <Link className={buttonClass('secondary')} to={links.shiftSummary()}>
            {t('shift')}
          </Link>
          <Link className={buttonClass('secondary')} to={links.suggestedIncidents()}>
            {t('suggestions')}
          </Link>
          {mayEdit && <AddButton label={t('toCase:newCase')} form={NewCase} />}
        </>
      }
    />
  );
}
