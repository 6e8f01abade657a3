import { api } from '#services/api/client';
import { Mono } from '@parapet/ui/content/Mono';
import { Muted } from '@parapet/ui/content/Muted';
import { Table } from '@parapet/ui/table/Table';
import { useTranslation } from 'react-i18next';
import { Panel } from '../parts/Panel';

const LIMIT = 1000;

export function IpsRules({ ids }: { ids: string[] }) {
  const { t } = useTranslation('host');
  const rules = api.useQuery('post', '/public/aru/api/v1/ips-rule/resources/search', {
    params: { query: { dsru_version: 'latest' } },
    body: {
      filter: [{ field: 'identifier', operator: 'in', values: ids }],
      limit: LIMIT,
      offset: 0,
      order_by: ['identifier'],
    },
  });

  return (
    <Panel query={rules} isEmpty={({ items }) => items.length === 0}>
      {({ items, total = 0 }) => (
        <>
          <Table
            label={t('ips.title')}
            rows={items}
            rowKey={(rule) => rule.identifier}
            columns={[
              {
                id: 'id',
                header: t('ips.id'),
                width: 110,
                cell: (rule) => <Mono>{rule.identifier}</Mono>,
              },
              { id: 'name', header: t('ips.name'), wrap: true, cell: (rule) => rule.name },
            ]}
          />
          {total > LIMIT && <Muted>{t('ips.cut', { limit: LIMIT, total })}</Muted>}
        </>
      )}
    </Panel>
  );
}
