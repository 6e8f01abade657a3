import { countColumn, objectColumn, timeColumn } from '#services/lists/columns';
import type { ListColumn } from '#services/lists/list-types';
import { ListPage } from '#services/lists/ListPage';
import { useFormat } from '#services/time/useFormat';
import { ImportState } from '#services/coverage/ImportState';
import type { Schemas } from '@parapet/api-contract';
import { useTranslation } from 'react-i18next';
import { addressColumn } from './addressColumn';

type Row = Schemas['EndpointRow'];

/** The host list of a platform with no agents: the hosts that wrote its logs. */
export function LoggedHostsPage() {
  const { t } = useTranslation('inventory');
  const format = useFormat();
  const momentColumn = (id: 'firstSeen' | 'lastSeen'): ListColumn<Row> => ({
    ...timeColumn<Row>(id, t(`logged.${id}`), (row) => row[id]),
    width: 156,
    cell: (row) => format.dateTime(row[id]),
  });

  return (
    <ListPage
      title={t('endpoints.title')}
      subtitle={t('logged.subtitle')}
      extension="inventory"
      path="/ui/ext/v1/endpoints"
      sort={{ id: 'alertCount', order: 'desc' }}
      rowKey={({ id }) => id}
      opens={({ id }) => ({ kind: 'host', id })}
      emptyHint={t('logged.empty')}
      columns={[
        objectColumn<Row>('name', t('name'), ({ id, name }) => ({ kind: 'host', id, name })),
        countColumn('alertCount', t('logged.alerts')),
        countColumn('eventCount', t('logged.events')),
        addressColumn(t('endpoints.address')),
        objectColumn<Row>('user', t('user'), (row) => row.user),
        momentColumn('firstSeen'),
        momentColumn('lastSeen'),
      ]}
    >
      <ImportState />
    </ListPage>
  );
}
