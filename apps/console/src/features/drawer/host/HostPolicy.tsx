import { useAuth } from '#services/account/account';
import { DASH } from '#services/time/formats';
import type { Schemas } from '@parapet/api-contract';
import { isUnifiedPolicy } from '@parapet/domain/objects/object-status';
import { Badge } from '@parapet/ui/content/Badge';
import { Inline } from '@parapet/ui/layout/Inline';
import { Muted } from '@parapet/ui/content/Muted';
import { Stack } from '@parapet/ui/layout/Stack';
import { useTranslation } from 'react-i18next';
import styles from '../parts/parts.module.css';
import { Popup } from '../parts/Popup';
import { Rows, shown, type Row } from '../parts/Rows';
import { useCells } from '../parts/useCells';
import { IpsRules } from './IpsRules';

interface FeatureProps {
  feature: Schemas['ProtectionFeature'];
  ruleIds?: string[];
}

function Feature({ feature, ruleIds = [] }: FeatureProps) {
  const { t } = useTranslation(['host', 'drawer']);
  const cell = useCells();
  return (
    <Stack gap={4}>
      <Inline gap={8} wrap>
        {cell.status(feature.status) ?? DASH}
        {feature.pattern_outdated && <Badge tone="medium">{t('policy.outdated')}</Badge>}
        {feature.name === 'intrusion_prevention' && ruleIds.length > 0 && (
          <Popup title={t('ips.title')} summary={t('ips.count', { count: ruleIds.length })}>
            <IpsRules ids={ruleIds} />
          </Popup>
        )}
      </Inline>
      {feature.not_compliant_sub_features?.map(({ name, status }) => (
        <Muted key={name}>
          {name}: {status ? t(`drawer:status.${status}`, DASH) : DASH}
        </Muted>
      ))}
    </Stack>
  );
}

export function HostPolicy({ host }: { host: Schemas['Host'] }) {
  const { t } = useTranslation('host');
  const cell = useCells();
  const { featureFlags } = useAuth();
  const isUnified =
    featureFlags['unified-policy'] === 1 && isUnifiedPolicy(host.detail_profile?.policy);
  const assignment = host.unified_policy_assignments;

  const sensorPolicy = shown(host.sensor_policy, (name) => (
    <Inline gap={6} wrap>
      {name}
      {host.sensor_policy_override === 'enabled' && (
        <Badge tone="info">{t('policy.override')}</Badge>
      )}
    </Inline>
  ));
  const sensorRows: Row[] = [
    {
      label: t('policy.sensorPolicy'),
      value: sensorPolicy,
      when: !isUnified && featureFlags['endpoint-sensor-policies'] === 1,
    },
    ...(host.xes_features ?? []).map(({ name, summarized_status }) => ({
      label: t(`feature.${name}`, name),
      value: cell.status(summarized_status ?? null),
    })),
    {
      label: t('feature.ad_sensor'),
      value: cell.status(host.ad_sensor_status),
      when: featureFlags['private-preview'] === 1 && host.unified_policy_private_preview !== false,
    },
  ];
  const protectionRows: Row[] = [
    { label: t('policy.name'), value: host.policy?.name, when: !isUnified },
    ...(host.epp_features ?? []).map((feature) => ({
      label: t(`feature.${feature.name}`, feature.name),
      value: <Feature feature={feature} ruleIds={host.ips_resource_ids} />,
    })),
  ];

  return (
    <div className={styles.longLabels}>
      {isUnified && (
        <Rows
          title={t('policy.unified')}
          rows={[
            { label: t('policy.name'), value: host.unified_policy },
            { label: t('policy.assignment'), value: assignment?.assignment_name },
            { label: t('policy.priority'), value: assignment?.priority_name },
            {
              label: t('policy.scan'),
              value: shown(host.unified_policy_anti_malware_schedule_scan, (scan) => scan.name),
            },
          ]}
        />
      )}
      <Rows title={t('policy.sensor')} rows={sensorRows} />
      <Rows title={t('policy.protection')} rows={protectionRows} />
    </div>
  );
}
