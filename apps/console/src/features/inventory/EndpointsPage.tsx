import { objectColumn, timeColumn } from '#services/lists/columns';
import { ListPage } from '#services/lists/ListPage';
import { Narrowed } from '#services/lists/Narrowed';
import { useUrlState } from '#services/lists/useUrlState';
import { useAuth, useHasExtension } from '#services/account/account';
import { useOffers, useOnlyEvents } from '#services/account/offers';
import type { Schemas } from '@parapet/api-contract';
import { useTranslation } from 'react-i18next';
import { addressColumn } from './addressColumn';
import { LoggedHostsPage } from './LoggedHostsPage';
import { TagFilter } from './TagFilter';
import { tagsColumn } from './tagsColumn';
import { useRiskColumns } from './useRiskColumns';

type Row = Schemas['EndpointRow'];

const STATES = ['connected', 'disconnected', 'unknown'] as const;
const TYPES = ['desktop', 'server'] as const;
const NARROWING = ['tagLabel', 'tagValue', 'networkGroup'];

function AgentsPage() {
  const { t } = useTranslation('inventory');
  const { params } = useUrlState();
  const { scoreColumn } = useRiskColumns();
  const only = NARROWING.map((name) => params.get(name) || undefined);
  const [tagLabel, tagValue, networkGroup] = only;
  const { rights } = useAuth();
  const seesTags = useOffers().tags && rights.asd?.view === 1;
  const listsTags = useHasExtension('tags') && seesTags;

  return (
    <ListPage
      title={t('endpoints.title')}
      subtitle={t('endpoints.subtitle')}
      extension="inventory"
      path="/ui/ext/v1/endpoints"
      query={{ tagLabel, tagValue, networkGroup }}
      sort={{ id: 'riskScore', order: 'desc' }}
      rowKey={({ id }) => id}
      opens={({ id }) => ({ kind: 'host', id })}
      emptyHint={t(only.some(Boolean) ? 'endpoints.noneNarrowed' : 'endpoints.empty')}
      tools={listsTags && <TagFilter />}
      filters={[
        {
          name: 'type',
          label: t('type'),
          options: TYPES.map((value) => ({ value, label: t(`endpoints.${value}`) })),
        },
        {
          name: 'connectivity',
          label: t('endpoints.connection'),
          options: STATES.map((value) => ({ value, label: t(`endpoints.${value}`) })),
        },
      ]}
      columns={[
        objectColumn<Row>('name', t('name'), ({ id, name }) => ({ kind: 'host', id, name })),
        scoreColumn,
        { id: 'os', header: t('os'), sortable: true, spare: 2, value: (row) => row.os },
        addressColumn(t('endpoints.address')),
        { ...objectColumn<Row>('user', t('user'), (row) => row.user), spare: 3 },
        ...(seesTags ? [{ ...tagsColumn(t('endpoints.tags')), spare: 5 }] : []),
        {
          id: 'connectivity',
          header: t('endpoints.connection'),
          width: 112,
          spare: 1,
          value: ({ connectivity = 'unknown' }) => t(`endpoints.${connectivity}`),
        },
        {
          ...timeColumn<Row>('lastSeen', t('lastSeen'), (row) => row.lastSeen),
          width: 118,
          spare: 4,
        },
      ]}
    >
      <Narrowed to={only.filter(Boolean).join(' · ')} params={NARROWING} />
    </ListPage>
  );
}

export function EndpointsPage() {
  return useOnlyEvents() ? <LoggedHostsPage /> : <AgentsPage />;
}
