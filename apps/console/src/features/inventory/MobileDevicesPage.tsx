import { objectColumn, timeColumn } from '#services/lists/columns';
import { ListPage } from '#services/lists/ListPage';
import { Narrowed } from '#services/lists/Narrowed';
import { useUrlState } from '#services/lists/useUrlState';
import type { Schemas } from '@parapet/api-contract';
import { useTranslation } from 'react-i18next';
import { useRiskColumns } from './useRiskColumns';

type Row = Schemas['MobileRow'];

const PLATFORMS = { android: 'Android', ios: 'iOS' };

export function MobileDevicesPage() {
  const { t } = useTranslation('inventory');
  const { params } = useUrlState();
  const { verdictColumn, verdictFilter } = useRiskColumns();
  const deviceId = params.get('did') || undefined;
  const deviceName = params.get('dn') || undefined;

  return (
    <ListPage
      title={t('mobile.title')}
      subtitle={t('mobile.subtitle')}
      extension="inventory"
      path="/ui/ext/v1/mobile-devices"
      // The id outlives a change of name.
      query={deviceId ? { deviceId } : { deviceName }}
      sort={{ id: 'lastSeen', order: 'desc' }}
      rowKey={({ id }) => id}
      opens={({ id }) => ({ kind: 'mobile', id })}
      emptyHint={t('mobile.empty')}
      filters={[
        verdictFilter,
        {
          name: 'platform',
          label: t('os'),
          options: Object.entries(PLATFORMS).map(([value, label]) => ({ value, label })),
        },
      ]}
      columns={[
        objectColumn<Row>('name', t('name'), ({ id, name }) => ({ kind: 'mobile', id, name })),
        verdictColumn,
        {
          id: 'model',
          width: '17%',
          header: t('mobile.model'),
          sortable: true,
          value: (row) => row.model,
        },
        {
          id: 'os',
          header: t('os'),
          value: ({ platform, osVersion }) =>
            [platform && PLATFORMS[platform], osVersion].join(' ').trim(),
        },
        objectColumn<Row>('user', t('user'), (row) => row.user),
        timeColumn<Row>('lastSeen', t('lastSeen'), (row) => row.lastSeen),
      ]}
    >
      <Narrowed to={deviceName ?? deviceId} params={['did', 'dn', 'odd', 'ti']} />
    </ListPage>
  );
}
