import { countColumn, timeColumn } from '#services/lists/columns';
import { ListPage } from '#services/lists/ListPage';
import { useUrlState } from '#services/lists/useUrlState';
import { Link } from '#services/navigation/navigate';
import { links } from '#routes/links';
import type { Schemas } from '@parapet/api-contract';
import { useTranslation } from 'react-i18next';
import { ASSET_TYPES, KIND_OF_ASSET, type AssetType } from './asset-types';
import { AssetPage } from './AssetPage';
import { useRiskColumns } from './useRiskColumns';

type Row = Schemas['AssetRow'];

export function AssetsPage() {
  const { t } = useTranslation(['inventory', 'common']);
  const { params, chosen } = useUrlState();
  const { scoreColumn } = useRiskColumns();
  const [type = 'device'] = chosen('assetType', ASSET_TYPES);
  const assetId = params.get('assetId');
  if (assetId) return <AssetPage type={type} id={assetId} />;
  const typeName = (value: AssetType) => t(`common:kind.${KIND_OF_ASSET[value]}`);

  return (
    <ListPage
      title={t('assets.title')}
      subtitle={t('assets.subtitle')}
      extension="inventory"
      path="/ui/ext/v1/assets"
      sort={{ id: 'riskScore', order: 'desc' }}
      rowKey={({ assetType, id }) => `${assetType}:${id}`}
      opens={({ assetType, id }) => links.asset(assetType, id)}
      filters={[
        {
          name: 'assetType',
          label: t('type'),
          options: ASSET_TYPES.map((value) => ({ value, label: typeName(value) })),
        },
      ]}
      columns={[
        {
          id: 'name',
          header: t('name'),
          sortable: true,
          value: (row) => row.name,
          cell: ({ assetType, id, name }) => <Link to={links.asset(assetType, id)}>{name}</Link>,
        },
        scoreColumn,
        { id: 'type', header: t('type'), width: 140, value: (row) => typeName(row.assetType) },
        { id: 'detail', header: t('assets.detail'), value: (row) => row.detail },
        countColumn('alertCount', t('alerts')),
        timeColumn<Row>('lastSeen', t('lastSeen'), (row) => row.lastSeen),
      ]}
    />
  );
}
