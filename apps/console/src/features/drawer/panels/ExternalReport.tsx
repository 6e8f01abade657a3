import { DASH } from '#services/time/formats';
import type { Schemas } from '@parapet/api-contract';
import { detectionRatio } from '@parapet/domain/objects/object-status';
import { Inline } from '@parapet/ui/layout/Inline';
import { Muted } from '@parapet/ui/content/Muted';
import { Section } from '@parapet/ui/layout/Section';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../parts/parts.module.css';
import { Rows, shown } from '../parts/Rows';
import { useCells } from '../parts/useCells';

const RESULTS = ['malicious', 'suspicious', 'undetected', 'harmless'] as const;

export function ExternalReport({
  report,
  action,
}: {
  report: Schemas['ExternalReport'];
  action: ReactNode;
}) {
  const { t } = useTranslation('objects', { keyPrefix: 'external' });
  const cell = useCells();
  const { attributes: found, queryDate } = report;
  const stats = found.last_analysis_stats;
  const threat = found.popular_threat_classification;
  const ratio = detectionRatio(stats);
  const values = (items?: { value: string }[]) => cell.chips(items?.map(({ value }) => value));

  return (
    <>
      <Section>
        <Inline justify="between" gap={12}>
          <Inline gap={8} align="baseline" wrap>
            <span className={styles.score} data-band={ratio?.flagged ? 'high' : undefined}>
              {ratio ? `${ratio.flagged}/${ratio.total}` : DASH}
            </span>
            <Muted>{t('ratio')}</Muted>
          </Inline>
          {action}
        </Inline>
      </Section>
      <Rows
        rows={[
          ...RESULTS.map((result) => ({ label: t(result), value: cell.number(stats?.[result]) })),
          { label: t('analysed'), value: cell.seconds(found.last_analysis_date ?? null) },
          { label: t('queried'), value: cell.seconds(queryDate) },
        ]}
      />
      <Rows
        rows={[
          { label: t('name'), value: found.meaningful_name },
          { label: t('type'), value: found.type_tag },
          { label: t('size'), value: cell.bytes(found.size) },
          { label: t('threatLabel'), value: threat?.suggested_threat_label },
          { label: t('categories'), value: values(threat?.popular_threat_category) },
          { label: t('families'), value: values(threat?.popular_threat_name) },
          cell.list(t('yara'), found.crowdsourced_yara_results, (rule) =>
            cell.mono(rule.rule_name),
          ),
          { label: t('httpCode'), value: found.last_http_response_code },
          { label: t('registrar'), value: found.registrar },
          { label: t('created'), value: cell.seconds(found.creation_date) },
          { label: t('asn'), value: shown(found.asn, (asn) => `AS${asn}`) },
          { label: t('owner'), value: found.as_owner },
          { label: t('country'), value: found.country },
          { label: t('network'), value: cell.mono(found.network) },
          { label: t('tags'), value: cell.chips(found.tags) },
        ]}
      />
    </>
  );
}
