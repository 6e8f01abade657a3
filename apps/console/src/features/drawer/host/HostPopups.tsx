import { DASH } from '#services/time/formats';
import type { Schemas } from '@parapet/api-contract';
import { InfoTip } from '@parapet/ui/layers/InfoTip';
import { Inline } from '@parapet/ui/layout/Inline';
import { JsonView } from '@parapet/ui/content/JsonView';
import { Table } from '@parapet/ui/table/Table';
import { useTranslation } from 'react-i18next';
import { Popup } from '../parts/Popup';
import { Rows, shown } from '../parts/Rows';
import { useCells } from '../parts/useCells';

type Host = Required<Schemas['Host']>;

const JSON_KEYS = ['customAttributes', 'labels', 'metadata', 'securityGroups'];
const MOST_PROXY_IPS = 20;

export function Components({ title, components }: { title: string; components: Host['engines'] }) {
  const { t } = useTranslation('host');
  const cell = useCells();
  return (
    <Popup title={title} summary={t('showAll', { count: components.length })}>
      <Table
        label={title}
        rows={components}
        rowKey={(_, index) => index}
        columns={[
          { id: 'type', header: t('type.label'), cell: (row) => row.type },
          {
            id: 'version',
            header: t('version'),
            width: 150,
            cell: (row) => cell.mono(row.version) ?? DASH,
          },
          {
            id: 'updated',
            header: t('lastUpdate'),
            width: 180,
            cell: (row) => cell.seconds(row.last_update_time) ?? DASH,
          },
        ]}
      />
    </Popup>
  );
}

export function NetworkInterfaces({ interfaces }: { interfaces: Host['network_interfaces'] }) {
  const { t } = useTranslation('host');
  const cell = useCells();
  return (
    <Popup title={t('network.title')} summary={t('showAll', { count: interfaces.length })}>
      {interfaces.map(({ name, display_name, mac, dhcp, ips }, index) => (
        <Rows
          key={index}
          title={name}
          rows={[
            { label: t('displayName'), value: display_name },
            { label: t('network.mac'), value: cell.mono(mac) },
            dhcp
              ? { label: t('network.ips'), value: t('network.dhcp') }
              : cell.list(t('network.ips'), ips, (ip) => cell.value(ip, 'ip')),
          ]}
        />
      ))}
    </Popup>
  );
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return json;
  }
}

export function VirtualMachine({ details }: { details: Host['virtual_machine_details'] }) {
  const { t } = useTranslation('host');
  return (
    <Popup title={t('vm.title')} summary={t('showAll', { count: details.length })}>
      <Rows
        rows={details.map(({ key, value }) => ({
          label: key,
          value: shown(value, (text) =>
            JSON_KEYS.includes(key) ? <JsonView label={key} value={parsed(text)} /> : text,
          ),
        }))}
      />
    </Popup>
  );
}

export function GatewayProxy({ value, fqdn, ips = [] }: Host['service_gateway_proxy_info']) {
  const { t } = useTranslation('host');
  return (
    <Inline gap={4}>
      {value}
      <InfoTip label={t('proxy.addresses')}>
        <div>{t('proxy.fqdn', { fqdn: fqdn ?? DASH })}</div>
        <div>{t('proxy.ips', { ips: ips.join(', ') || DASH })}</div>
        {ips.length >= MOST_PROXY_IPS && <div>{t('proxy.cut', { limit: MOST_PROXY_IPS })}</div>}
      </InfoTip>
    </Inline>
  );
}
