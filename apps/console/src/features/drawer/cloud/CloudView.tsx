import { api } from '#services/api/client';
import { OutsideLink } from '#services/links/OutsideLink';
import type { Schemas } from '@parapet/api-contract';
import { ASSET_TYPE } from '@parapet/domain/objects/asset-risk';
import type { Step } from '@parapet/domain/objects/trail';
import { useTranslation } from 'react-i18next';
import { prefetchRisk } from '../panels/risk-queries';
import { RiskPanel } from '../panels/RiskPanel';
import { defineView, type ViewProps } from '../parts/define-view';
import { Panel } from '../parts/Panel';
import { Profile } from '../parts/Profile';
import { Rows, shown } from '../parts/Rows';
import { useCells } from '../parts/useCells';

const typeInLink = ({ context }: Step) =>
  ([9, 10] as const).find((type) => String(type) === context?.assetType);

function CloudProfile({ step, query }: ViewProps<Schemas['CloudAsset']>) {
  const { t } = useTranslation(['objects', 'drawer']);
  const cell = useCells();
  const type =
    typeInLink(step) ??
    (query.isPending ? undefined : (query.data?.riskAssetType ?? ASSET_TYPE.cloud));

  const basics = (
    <Panel query={query}>
      {(asset) => (
        <Rows
          rows={[
            { label: t('cloud.name'), value: cell.value(asset.assetName) },
            { label: t('cloud.id'), value: cell.value(asset.arn) },
            { label: t('cloud.group'), value: asset.resourceGroup },
            { label: t('cloud.provider'), value: asset.provider },
            { label: t('cloud.region'), value: asset.region },
            { label: t('cloud.service'), value: asset.service },
            {
              label: t('cloud.link'),
              value: shown(asset.resourceLink, (link) => (
                <OutsideLink href={link}>{link}</OutsideLink>
              )),
            },
            {
              label: t('external.tags'),
              value: cell.chips(
                asset.tag && Object.entries(asset.tag).map((pair) => pair.join(': ')),
              ),
            },
          ]}
        />
      )}
    </Panel>
  );

  return (
    <Profile
      step={step}
      query={query}
      name={query.data?.assetName}
      detail={query.data?.service}
      tabs={[
        {
          id: 'risk',
          label: t('drawer:tab.risk'),
          content: type ? (
            <RiskPanel step={step} type={type} />
          ) : (
            <Panel query={query}>{() => null}</Panel>
          ),
        },
        { id: 'basic', label: t('drawer:tab.basic'), content: basics },
      ]}
    />
  );
}

const view = defineView(
  (arn) =>
    api.queryOptions('get', '/ui/fbt/api/v1/basic/cloud/basic', {
      params: { query: { arn, assetType: 'cloudAsset' } },
    }),
  CloudProfile,
);

export const { View } = view;

export function prefetch(step: Step): void {
  view.prefetch(step);
  const type = typeInLink(step);
  if (type) prefetchRisk(step, type);
}
