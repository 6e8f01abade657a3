import { VerdictBadge } from '#services/drawer/VerdictBadge';
import { LinkIfAllowed } from '#services/links/LinkIfAllowed';
import { useFormat } from '#services/time/useFormat';
import { links } from '#routes/links';
import type { Schemas } from '@parapet/api-contract';
import { riskPoints } from '@parapet/domain/objects/asset-risk';
import { riskBand } from '@parapet/domain/objects/risk';
import { Muted } from '@parapet/ui/content/Muted';
import { RiskChart } from '@parapet/ui/charts/RiskChart';
import { Section } from '@parapet/ui/layout/Section';
import { Table } from '@parapet/ui/table/Table';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';

interface AssetRiskProps {
  risk: Schemas['AssetRisk'];
  alerts: Schemas['ObjectRelations']['alerts'];
}

const scoreBadge = (score?: number) => <VerdictBadge verdict={riskBand(score)} score={score} />;

export function AssetRisk({ risk: { riskScore, historyScoreList }, alerts }: AssetRiskProps) {
  const { t } = useTranslation('inventory');
  const format = useFormat();
  const points = useMemo(() => riskPoints(historyScoreList), [historyScoreList]);

  return (
    <>
      <Section titleAs="h2" title={t('riskScore')} actions={scoreBadge(riskScore ?? undefined)}>
        {points.length > 0 ? (
          <RiskChart
            label={t('asset.history')}
            points={points}
            height={220}
            formatTime={format.dateTime}
            formatTick={format.day}
          />
        ) : (
          <Muted>{t('asset.noHistory')}</Muted>
        )}
      </Section>
      <Table
        label={t('alerts')}
        rows={alerts}
        rowKey={({ id }) => id}
        empty={t('asset.noAlerts')}
        columns={[
          {
            id: 'score',
            header: t('asset.score'),
            width: 116,
            cell: (row) => scoreBadge(row.score),
          },
          {
            id: 'name',
            header: t('asset.alert'),
            cell: ({ id, name }) => <LinkIfAllowed to={links.alert(id)}>{name}</LinkIfAllowed>,
          },
          { id: 'id', header: t('asset.id'), width: 140, cell: ({ id }) => id },
        ]}
      />
    </>
  );
}
