import { useAuth } from '#services/account/account';
import type { Schemas } from '@parapet/api-contract';
import { InfoTip } from '@parapet/ui/layers/InfoTip';
import { Inline } from '@parapet/ui/layout/Inline';
import { useTranslation } from 'react-i18next';
import { Rows, shown } from '../parts/Rows';
import { useCells } from '../parts/useCells';
import { Components } from './HostPopups';

const versions = (pair: string | null | undefined) =>
  typeof pair === 'string' ? pair.split(',').flatMap((version) => version.trim() || []) : pair;

/** The versions and update state of what is installed on a host. */
export function HostAgent({ host }: { host: Schemas['Host'] }) {
  const { t } = useTranslation('host');
  const cell = useCells();
  const { featureFlags } = useAuth();
  const hasRings = featureFlags['pattern-ring-deployment'] === 1;
  const hasUpdatePlans = featureFlags['endpoint-security-updates'] === 1;

  const updateSetting = shown(host.components_update_setting, (ring) => (
    <Inline gap={4}>
      {ring === 'n' ? t('ring.latest') : t('ring.behind', { ring, count: Number(ring.slice(2)) })}
      {host.instance?.is_opt_in_version_control_policies_feature === false && (
        <InfoTip label={t('ring.warning')}>{t('ring.notOptedIn')}</InfoTip>
      )}
    </Inline>
  ));

  return (
    <Rows
      title={t('section.agent')}
      rows={[
        {
          label: t('products.label'),
          value: cell.chips(host.product_installed?.map((name) => t(`products.${name}`, name))),
        },
        { label: t('agentVersion'), value: cell.mono(host.agent_version?.endpoint_protection) },
        { label: t('sensorVersion'), value: cell.mono(host.agent_version?.endpoint_sensor) },
        cell.list(t('agentKernelModule'), versions(host.agent_ksp_version), cell.mono),
        cell.list(t('sensorKernelModule'), versions(host.sensor_ksp_version), cell.mono),
        { label: t('moduleStatus'), value: cell.status(host.epp_component_module_status) },
        {
          label: t('moduleConnected'),
          value: cell.seconds(host.epp_component_module_last_connected_time),
        },
        {
          label: t('engines'),
          value: shown(host.engines, (all) => <Components title={t('engines')} components={all} />),
        },
        {
          label: t('patterns'),
          value: shown(host.patterns, (all) => (
            <Components title={t('patterns')} components={all} />
          )),
        },
        { label: t('ring.label'), value: host.ring, when: hasRings },
        { label: t('ring.setting'), value: updateSetting, when: hasRings },
        { label: t('updatePlan'), value: host.security_update_plan, when: hasUpdatePlans },
        { label: t('updatePolicy'), value: host.agent_update_policy },
        { label: t('programUpdate'), value: cell.status(host.program_update_status) },
        { label: t('agentUpdate'), value: cell.status(host.agent_update_status) },
        { label: t('componentUpdate'), value: cell.status(host.component_update_status) },
        { label: t('componentChange'), value: cell.seconds(host.component_update_change) },
      ]}
    />
  );
}
