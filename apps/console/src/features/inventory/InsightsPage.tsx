import { ObjectLink } from '#services/drawer/ObjectLink';
import { countColumn, timeColumn } from '#services/lists/columns';
import { ListPage } from '#services/lists/ListPage';
import { Narrowed } from '#services/lists/Narrowed';
import { useUrlState } from '#services/lists/useUrlState';
import type { Schemas } from '@parapet/api-contract';
import { Inline } from '@parapet/ui/layout/Inline';
import { useTranslation } from 'react-i18next';

type Row = Schemas['Insight'];

const TYPES = ['emergingThreat', 'threatActor'] as const;

export function InsightsPage() {
  const { t } = useTranslation('inventory');
  const name = useUrlState().params.get('name') || undefined;

  return (
    <ListPage
      title={t('insights.title')}
      subtitle={t('insights.subtitle')}
      extension="insights"
      path="/ui/ext/v1/insights"
      query={{ name }}
      sort={{ id: 'lastSeen', order: 'desc' }}
      rowKey={({ id }) => id}
      filters={[
        {
          name: 'type',
          label: t('type'),
          options: TYPES.map((value) => ({ value, label: t(`insights.${value}`) })),
        },
      ]}
      columns={[
        {
          id: 'name',
          header: t('insights.report'),
          wrap: true,
          sortable: true,
          value: (row) => row.name,
        },
        { id: 'type', header: t('type'), width: 150, value: (row) => t(`insights.${row.type}`) },
        {
          id: 'threats',
          header: t('insights.threats'),
          wrap: true,
          value: ({ threats }) => threats.map((threat) => threat.name).join(', '),
          cell: ({ threats }) => (
            <Inline gap={12}>
              {threats.map((threat) => (
                <ObjectLink key={threat.id} object={threat} />
              ))}
            </Inline>
          ),
        },
        countColumn('alertCount', t('alerts')),
        timeColumn<Row>('lastSeen', t('insights.lastAlert'), (row) => row.lastSeen),
      ]}
    >
      <Narrowed to={name} params={['name']} />
    </ListPage>
  );
}
