import { PagedTable } from '#services/lists/PagedTable';
import { PAGE_SIZE, useUrlState } from '#services/lists/useUrlState';
import { Link } from '#services/navigation/navigate';
import { useFormat } from '#services/time/useFormat';
import type { Schemas } from '@parapet/api-contract';
import { narrowed, termText } from '@parapet/detection/query/write';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { Notice } from '@parapet/ui/states/Notice';
import type { Column } from '@parapet/ui/table/Table';
import { Sigma } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { huntApi } from '#services/api/hunt-client';
import { NoResult } from '../NoResult';
import { isRefusal } from '#services/query/refusal';
import { useHunt } from '../useHunt';
import type { Scope } from '../useMatches';
import { Value } from '../Value';
import { CountFields } from './CountFields';

type Group = Schemas['EventGroup'];

interface CountsProps {
  scope: Scope;
  fields?: Schemas['EventFieldList']['fields'];
  onRetry: () => void;
}

function Groups({ scope, onRetry }: CountsProps) {
  const { t } = useTranslation('hunt');
  const format = useFormat();
  const { by, rarest } = useHunt();
  const { params, offset } = useUrlState();
  const { data, error, isFetching } = huntApi.useQuery('get', '/ui/ext/v1/hunt/counts', {
    params: { query: { ...scope, by, order: rarest ? 'asc' : 'desc', offset, limit: PAGE_SIZE } },
  });

  function eventsOf({ values }: Group) {
    const search = new URLSearchParams(params);
    for (const name of ['by', 'view', 'rarest', 'page']) search.delete(name);
    search.set('q', narrowed(scope.q, ...by.map((name, at) => termText(name, values[at] ?? null))));
    return `?${search}`;
  }
  const seen = (id: 'firstSeen' | 'lastSeen'): Column<Group> => ({
    id,
    header: t(`counts.${id}`),
    width: 176,
    cell: (group) => format.dateTime(group[id]),
  });

  if (isRefusal(error))
    return <Notice tone="error">{t('counts.unknown', { fields: by.join(', ') })}</Notice>;
  if ((error || !data) && !isFetching) return <NoResult error={error} onRetry={onRetry} />;
  return (
    <PagedTable
      label={t('counts.title')}
      page={data}
      rowKey={({ values }) => JSON.stringify(values)}
      opens={eventsOf}
      columns={[
        ...by.map((name, at): Column<Group> => ({
          id: `by ${name}`,
          header: <span translate="no">{name}</span>,
          cell: ({ values }) => <Value field={name} value={values[at] ?? null} />,
        })),
        {
          id: 'count',
          header: t('events'),
          width: 96,
          align: 'end',
          cell: (group) => <Link to={eventsOf(group)}>{format.number(group.count)}</Link>,
        },
        seen('firstSeen'),
        seen('lastSeen'),
      ]}
    />
  );
}

export function Counts(props: CountsProps) {
  const { t } = useTranslation('hunt');
  return (
    <>
      <CountFields fields={props.fields} />
      {useHunt().by.length > 0 ? (
        <Groups {...props} />
      ) : (
        <EmptyState icon={Sigma} title={t('counts.choose')}>
          {t('counts.hint')}
        </EmptyState>
      )}
    </>
  );
}
