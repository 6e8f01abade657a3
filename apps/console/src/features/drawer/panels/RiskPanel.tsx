import { VerdictBadge } from '#services/drawer/VerdictBadge';
import { links } from '#routes/links';
import { LinkToSetting } from '#services/links/LinkToSetting';
import { Ago } from '#services/time/Ago';
import { DASH } from '#services/time/formats';
import { useFormat } from '#services/time/useFormat';
import type { Schemas } from '@parapet/api-contract';
import { impactLabels, riskPoints } from '@parapet/domain/objects/asset-risk';
import { riskBand } from '@parapet/domain/objects/risk';
import type { Step } from '@parapet/domain/objects/trail';
import { Inline } from '@parapet/ui/layout/Inline';
import { Muted } from '@parapet/ui/content/Muted';
import { RiskChart } from '@parapet/ui/charts/RiskChart';
import { Section } from '@parapet/ui/layout/Section';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { Panel } from '../parts/Panel';
import styles from '../parts/parts.module.css';
import { Rows, shown, type Row } from '../parts/Rows';
import { useCells } from '../parts/useCells';
import { useRisk } from './risk-queries';

function Score({ risk }: { risk: Schemas['AssetRisk'] }) {
  const { t } = useTranslation('drawer');
  const format = useFormat();
  const band = riskBand(risk.riskScore);
  const points = useMemo(() => riskPoints(risk.historyScoreList), [risk.historyScoreList]);

  return (
    <Section>
      <Inline justify="between">
        <Inline gap={8}>
          <span className={styles.score} data-band={band}>
            {risk.riskScore ?? DASH}
          </span>
          {band && <VerdictBadge verdict={band} />}
        </Inline>
        {risk.riskScoreTimestamp != null && (
          <Muted>
            {t('risk.scored')} <Ago time={risk.riskScoreTimestamp * 1000} />
          </Muted>
        )}
      </Inline>
      {points.length > 0 ? (
        <RiskChart
          label={t('risk.history')}
          points={points}
          formatTime={format.dateTime}
          formatTick={format.day}
        />
      ) : (
        <Muted>{t('risk.noHistory')}</Muted>
      )}
      <LinkToSetting to={links.riskConfiguration()}>{t('risk.sources')}</LinkToSetting>
    </Section>
  );
}

interface RiskPanelProps {
  step: Step;
  type: Schemas['AssetType'];
  /** More about a device, from the host's own record. */
  deviceRows?: Row[];
}

export function RiskPanel({ step, type, deviceRows = [] }: RiskPanelProps) {
  const { t } = useTranslation('drawer');
  const cell = useCells();
  const query = useRisk(step, type);
  const impact = (label: string, tags?: Record<string, string[]>): Row => {
    const labels = impactLabels(tags);
    return { label, value: cell.chips(labels), when: labels.length > 0 };
  };

  return (
    <Panel query={query}>
      {({ deviceInfo, cloudIdentityInfo, userInfo, criticalInfo, ...risk }) => (
        <>
          <Score risk={risk} />
          <Rows
            title={t('risk.device')}
            rows={[
              { label: t('risk.os'), value: deviceInfo?.operationSystem },
              { label: t('risk.lastSeen'), value: cell.seconds(deviceInfo?.lastSeen) },
              ...deviceRows,
            ]}
          />
          <Rows
            title={t('risk.cloud')}
            rows={[{ label: t('risk.lastSeen'), value: cell.seconds(cloudIdentityInfo?.lastSeen) }]}
          />
          <Rows
            title={t('risk.user')}
            rows={[
              { label: t('risk.upn'), value: cell.value(userInfo?.userPrincipalName) },
              { label: t('risk.lastSeen'), value: cell.seconds(userInfo?.lastSeen) },
            ]}
          />
          <Rows
            title={t('risk.critical')}
            rows={[
              {
                label: t('risk.criticality'),
                value: shown(criticalInfo?.criticalScoreLevel, (level) => (
                  <VerdictBadge verdict={level} />
                )),
              },
              impact(t('risk.absoluteImpact'), criticalInfo?.absoluteImpactTag),
              impact(t('risk.highImpact'), criticalInfo?.highImpactTag),
              impact(t('risk.lowImpact'), criticalInfo?.lowImpactTag),
            ]}
          />
        </>
      )}
    </Panel>
  );
}
