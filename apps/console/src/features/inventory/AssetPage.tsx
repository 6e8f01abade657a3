import { api } from '#services/api/client';
import { Loaded } from '#services/api/Loaded';
import { DetailPage } from '#services/lists/DetailPage';
import { useUrlState } from '#services/lists/useUrlState';
import { links } from '#routes/links';
import { ASSET_TYPE } from '@parapet/domain/objects/asset-risk';
import { Card } from '@parapet/ui/layout/Card';
import { Tabs } from '@parapet/ui/layout/Tabs';
import { useTranslation } from 'react-i18next';
import { KIND_OF_ASSET, type AssetType } from './asset-types';
import { AssetProfile } from './AssetProfile';
import { AssetRisk } from './AssetRisk';

export function AssetPage({ type, id }: { type: AssetType; id: string }) {
  const { t } = useTranslation(['inventory', 'common']);
  const { chosen, update } = useUrlState();
  const [tab] = chosen('tab', ['asset_profile']);
  const kind = KIND_OF_ASSET[type];
  const risk = api.useQuery(
    'get',
    '/public/svp/v2/object/riskOverview/query/{id}/{type}',
    {
      params: { path: { id, type: ASSET_TYPE[kind] } },
    },
    { meta: { forPage: true } },
  );

  return (
    <DetailPage
      title={t('asset.title')}
      name={({ object }) => object.name}
      subtitle={t(`common:kind.${kind}`)}
      extension="search"
      query={api.queryOptions('post', '/ui/ext/v1/objects/summary', { body: { kind, id } })}
      back={{ to: links.assets(), label: t('assets.all') }}
    >
      {(summary) => (
        <Card flush>
          <Tabs
            label={t('asset.title')}
            value={tab ?? 'risk'}
            onChange={(next) => update({ tab: next === 'risk' ? undefined : next })}
            tabs={[
              { id: 'risk', label: t('asset.risk') },
              { id: 'asset_profile', label: t('asset.profile') },
            ]}
          >
            <Loaded query={risk}>
              {(data) =>
                tab ? (
                  <AssetProfile summary={summary} risk={data} />
                ) : (
                  <AssetRisk alerts={summary.alerts} risk={data} />
                )
              }
            </Loaded>
          </Tabs>
        </Card>
      )}
    </DetailPage>
  );
}
