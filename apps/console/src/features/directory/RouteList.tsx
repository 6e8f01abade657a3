import { useUrlState } from '#services/lists/useUrlState';
import { Link } from '#services/navigation/navigate';
import { Badge, type Tone } from '@parapet/ui/content/Badge';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { Mono } from '@parapet/ui/content/Mono';
import { MultiSelect } from '@parapet/ui/controls/MultiSelect';
import { Muted } from '@parapet/ui/content/Muted';
import { Table, type Column } from '@parapet/ui/table/Table';
import { TextInput } from '@parapet/ui/controls/TextInput';
import { Toolbar } from '@parapet/ui/layout/Toolbar';
import { ListFilter, SearchX } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { STATES, type Listing } from './useDirectory';

const TONES: Record<Listing['state'], Tone> = {
  builtIn: 'low',
  module: 'low',
  external: 'info',
  redirect: 'info',
  notConnected: 'neutral',
  denied: 'neutral',
};

export function RouteList({ listings }: { listings: Listing[] }) {
  const { t } = useTranslation(['directory', 'routes']);
  const { params, chosen, update } = useUrlState();
  const [text, setText] = useState(params.get('filter') ?? '');
  const states = chosen('state', STATES);
  const areaOf = ({ route }: Listing) => t(`routes:area.${route.area}`);

  const matching = listings.filter((row) =>
    [row.title, row.path, areaOf(row), row.route.menuKey]
      .join('\n')
      .toLowerCase()
      .includes(text.trim().toLowerCase()),
  );
  const rows = matching.filter(({ state }) => states.length === 0 || states.includes(state));

  const columns: Column<Listing>[] = [
    {
      id: 'page',
      header: t('column.page'),
      cell: ({ state, path, title }) =>
        state === 'denied' ? title : <Link to={path}>{title}</Link>,
    },
    { id: 'area', header: t('column.area'), width: '20%', cell: areaOf },
    { id: 'path', header: t('column.path'), width: '30%', cell: ({ path }) => <Mono>{path}</Mono> },
    { id: 'key', header: t('column.key'), width: 84, cell: ({ route }) => route.menuKey },
    {
      id: 'state',
      header: t('column.state'),
      width: 146,
      cell: ({ state }) => <Badge tone={TONES[state]}>{t(`state.${state}`)}</Badge>,
    },
  ];

  return (
    <>
      <Toolbar>
        <TextInput
          type="search"
          icon={ListFilter}
          aria-label={t('filter')}
          placeholder={t('filter')}
          value={text}
          onChange={({ target: { value: filter } }) => {
            setText(filter);
            update({ filter }, { replace: true });
          }}
        />
        <MultiSelect
          clearLabel={t('clear')}
          label={t('column.state')}
          value={states}
          onChange={(state) => update({ state })}
          options={STATES.map((value) => ({
            value,
            label: t(`state.${value}`),
            count: matching.filter(({ state }) => state === value).length,
          }))}
        />
        <Muted>{t('shown', { shown: rows.length, total: listings.length })}</Muted>
      </Toolbar>
      <Table
        label={t('title')}
        columns={columns}
        rows={rows}
        rowKey={({ path }) => path}
        empty={
          <EmptyState icon={SearchX} title={t('empty.title')}>
            {t('empty.hint')}
          </EmptyState>
        }
      />
    </>
  );
}
