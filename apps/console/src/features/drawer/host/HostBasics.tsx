import { DASH } from '#services/time/formats';
import type { Schemas } from '@parapet/api-contract';
import { useTranslation } from 'react-i18next';
import { Rows, shown } from '../parts/Rows';
import { useCells } from '../parts/useCells';
import { HostAgent } from './HostAgent';
import { GatewayProxy, NetworkInterfaces, VirtualMachine } from './HostPopups';
import { PredefinedTags } from './PredefinedTags';

export function HostBasics({ host }: { host: Schemas['Host'] }) {
  const { t } = useTranslation('host');
  const cell = useCells();
  const { os, cloned } = host;

  return (
    <>
      <Rows
        rows={[
          { label: t('type.label'), value: shown(host.type, (type) => t(`type.${type}`, DASH)) },
          { label: t('hostname'), value: cell.value(host.hostname) },
          { label: t('displayName'), value: host.display_name },
          { label: t('description'), value: host.description },
          { label: t('connectivity'), value: cell.status(host.endpoint_connectivity) },
          { label: t('lastConnected'), value: cell.seconds(host.last_connected_time) },
          { label: t('isolation'), value: cell.status(host.isolation_status) },
          { label: t('lastIp'), value: cell.value(host.last_ip_used, 'ip') },
          {
            label: t('lastUser'),
            value: cell.named(host.last_logged_on_user, 'user', host.last_logged_on_user_id),
          },
          { label: t('lastScan'), value: cell.seconds(host.last_scan_time) },
          { label: t('deviceId'), value: cell.value(host.xdr_device_id) },
        ]}
      />
      <Rows
        title={t('section.organisation')}
        rows={[
          { label: t('instance'), value: host.instance?.name },
          { label: t('group'), value: host.group?.name },
          { label: t('sensorGroup'), value: host.group?.xes_group_name },
          { label: t('domainHierarchy'), value: host.domain_hierarchy },
          { label: t('tab.tags'), value: cell.chips(host.tags) },
          {
            label: t('tags.predefined'),
            value: host.predefined_tags && <PredefinedTags host={host} />,
          },
          { label: t('credits'), value: cell.chips(host.credit_allocation_status) },
        ]}
      />
      <Rows
        title={t('section.system')}
        rows={[
          {
            label: t('os.platform'),
            value: shown(os?.platform, (name) => t(`platform.${name}`, DASH)),
          },
          { label: t('os.name'), value: os?.name },
          { label: t('os.arch'), value: os?.arch },
          { label: t('os.version'), value: os?.version },
          { label: t('os.kernel'), value: cell.mono(os?.kernel_version) },
          { label: t('cpu'), value: host.cpu_arch },
          {
            label: t('network.title'),
            value: shown(host.network_interfaces, (all) => <NetworkInterfaces interfaces={all} />),
          },
          {
            label: t('proxy.label'),
            value: shown(
              host.service_gateway_proxy_info,
              (proxy) => proxy.value && <GatewayProxy {...proxy} />,
            ),
          },
          { label: t('cloudTags'), value: cell.chips(host.gcp_network_tags) },
          { label: t('docker'), value: host.docker_engine },
          {
            label: t('vm.title'),
            value: shown(host.virtual_machine_details, (details) => (
              <VirtualMachine details={details} />
            )),
          },
          { label: t('clonedType'), value: cloned?.endpoint_type },
          { label: t('agentConfig'), value: cloned?.agent_config_type },
        ]}
      />
      <HostAgent host={host} />
    </>
  );
}
