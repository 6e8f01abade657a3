import { ObjectLink } from '#services/drawer/ObjectLink';
import { VerdictBadge } from '#services/drawer/VerdictBadge';
import { Ago } from '#services/time/Ago';
import { DASH } from '#services/time/formats';
import type { Schemas } from '@parapet/api-contract';
import { impactLabels } from '@parapet/domain/objects/asset-risk';
import { DescriptionList } from '@parapet/ui/content/DescriptionList';
import { Mono } from '@parapet/ui/content/Mono';
import { Section } from '@parapet/ui/layout/Section';
import { Table } from '@parapet/ui/table/Table';
import { useTranslation } from 'react-i18next';

interface AssetProfileProps {
  summary: Schemas['ObjectRelations'];
  risk: Schemas['AssetRisk'];
}

const tagText = (tags?: Record<string, string[]>) => impactLabels(tags).join(' · ') || DASH;

export function AssetProfile({ summary: { object, related }, risk }: AssetProfileProps) {
  const { t } = useTranslation(['inventory', 'common']);
  const { criticalScoreLevel, absoluteImpactTag, highImpactTag, lowImpactTag } =
    risk.criticalInfo ?? {};

  return (
    <>
      <Section>
        <DescriptionList
          items={[
            { label: t('name'), value: <ObjectLink object={object} /> },
            { label: t('asset.id'), value: <Mono>{object.id}</Mono> },
            { label: t('assets.detail'), value: object.detail ?? DASH },
            { label: t('lastSeen'), value: <Ago time={object.lastSeen} /> },
            {
              label: t('asset.criticality'),
              value: <VerdictBadge verdict={criticalScoreLevel ?? undefined} />,
            },
            { label: t('asset.absoluteImpact'), value: tagText(absoluteImpactTag) },
            { label: t('asset.highImpact'), value: tagText(highImpactTag) },
            { label: t('asset.lowImpact'), value: tagText(lowImpactTag) },
          ]}
        />
      </Section>
      <Table
        label={t('asset.related')}
        rows={related}
        rowKey={({ kind, id }) => `${kind}:${id}`}
        empty={t('asset.noRelated')}
        columns={[
          { id: 'name', header: t('asset.related'), cell: (row) => <ObjectLink object={row} /> },
          {
            id: 'kind',
            header: t('type'),
            width: 140,
            cell: (row) => t(`common:kind.${row.kind}`),
          },
          {
            id: 'verdict',
            header: t('verdict'),
            width: 100,
            cell: (row) => <VerdictBadge verdict={row.verdict} />,
          },
          {
            id: 'lastSeen',
            header: t('lastSeen'),
            width: 130,
            cell: (row) => <Ago time={row.lastSeen} />,
          },
        ]}
      />
    </>
  );
}
