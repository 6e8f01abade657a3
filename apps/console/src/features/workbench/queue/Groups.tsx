import { useAuth } from '#services/account/account';
import { api } from '#services/api/client';
import { Freshness } from '#services/api/Freshness';
import { Failure } from '#services/errors/Failure';
import { ScoreBadge } from '#services/events/ScoreBadge';
import { PagedTable } from '#services/lists/PagedTable';
import { useUrlState } from '#services/lists/useUrlState';
import { isRefusal } from '#services/query/refusal';
import { useFormat } from '#services/time/useFormat';
import type { QueryParams, Schemas } from '@parapet/api-contract';
import { revealControls } from '@parapet/domain/events/reveal-controls';
import { Muted } from '@parapet/ui/content/Muted';
import { VisuallyHidden } from '@parapet/ui/content/VisuallyHidden';
import type { Column } from '@parapet/ui/table/Table';
import { use, useEffect, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { NoAlerts } from '../list/NoAlerts';
import { useAlertQuery } from '../list/useAlertQuery';
import { useSteadyRows } from '../useSteadyRows';
import listStyles from '../workbench.module.css';
import { DeskContext, NO_SELECTION, useDesk } from './desk';
import styles from './list.module.css';
import { useHeldNote } from './useHeldNote';

type Group = Schemas['AlertGroup'];

interface GroupsProps {
  by: QueryParams<'listAlertGroups'>['by'];
  onStatus: (text: string) => void;
  onDrawn: () => void;
}

export function Groups({ by, onStatus, onDrawn }: GroupsProps) {
  const { t } = useTranslation(['queue', 'workbench']);
  const format = useFormat();
  const desk = use(DeskContext);
  const mayEdit = useAuth().rights.workbench?.edit === 1;
  const { chosen, update } = useUrlState();
  const { period, periodChoice, filters, paging } = useAlertQuery();
  const [sort = 'score'] = chosen('sort', ['score', 'count', 'lastSeen'] as const);
  const { order, offset, limit } = paging;
  const asked = { by, sort, order, offset, limit };
  const groups = api.useQuery(
    'get',
    '/ui/ext/v1/alert-groups',
    { params: { query: { ...period, ...filters, ...asked } } },
    { staleTime: 0 },
  );
  const scope = JSON.stringify({ ...period, ...filters });
  const answer = useMemo(() => groups.data && { ...groups.data, scope }, [groups.data, scope]);
  const selectedId = useDesk((state) => state.matching?.group);
  const request = JSON.stringify([periodChoice, filters, asked, useDesk((state) => state.round)]);
  const { rows: page, pointerProps } = useSteadyRows(
    answer,
    request,
    selectedId ? true : undefined,
  );
  useHeldNote(answer !== undefined && answer.items !== page?.items, 0, onStatus);
  useEffect(() => {
    if (!groups.isPending) onDrawn();
  }, [groups.isPending, onDrawn]);

  const nameOf = ({ name }: Group) => (name ? revealControls(name) : t(`groups.without.${by}`));
  /** One at a time: an alert can be in the groups of several users, so their counts do not add up. */
  function select({ id: group, count }: Group) {
    const matching = page && {
      ...(JSON.parse(page.scope) as object),
      group,
      count,
      asOf: page.asOf,
    };
    desk.setState({ ...NO_SELECTION, matching });
  }
  const tick: Column<Group> = {
    id: 'tick',
    header: <VisuallyHidden>{t('groups.selection')}</VisuallyHidden>,
    width: 40,
    cell: (group) => (
      <input
        type="radio"
        name="group"
        className={styles.tick}
        aria-label={t('groups.select', { name: nameOf(group) })}
        checked={group.id === selectedId}
        disabled={groups.isPending}
        onChange={() => select(group)}
      />
    ),
  };
  const counted = { width: 96, align: 'end' } as const;
  const columns: Column<Group>[] = [
    ...(mayEdit ? [tick] : []),
    {
      id: 'score',
      header: t('groups.worst'),
      width: 112,
      sortable: true,
      cell: (group) => <ScoreBadge alert={group} />,
    },
    {
      id: 'name',
      header: t(`groups.${by}`),
      cell: (group) => <span className={listStyles.alertName}>{nameOf(group)}</span>,
    },
    {
      ...counted,
      id: 'count',
      header: t('workbench:title'),
      sortable: true,
      cell: ({ count }) => format.number(count),
    },
    {
      ...counted,
      id: 'open',
      header: t('workbench:views.open'),
      cell: ({ open }) => <Muted>{format.number(open)}</Muted>,
    },
    {
      id: 'lastSeen',
      header: t('workbench:lastSeen'),
      width: 172,
      sortable: true,
      cell: ({ lastSeen }) => <Muted>{format.dateTime(lastSeen)}</Muted>,
    },
  ];

  if (isRefusal(groups.error)) return null;
  if (groups.isLoadingError && !groups.isFetching) {
    return <Failure error={groups.error} onRetry={() => void groups.refetch()} />;
  }
  return (
    <div {...pointerProps}>
      {page && !groups.isLoadingError && (
        <Freshness query={{ ...groups, data: page, isPlaceholderData: groups.isPending }} />
      )}
      <PagedTable
        label={t('groups.label')}
        page={page}
        loading={groups.isPending}
        rowKey={({ id }) => id}
        sort={{ id: sort, order }}
        onRowClick={({ id }) => update({ group: id })}
        empty={<NoAlerts />}
        columns={columns}
      />
    </div>
  );
}
