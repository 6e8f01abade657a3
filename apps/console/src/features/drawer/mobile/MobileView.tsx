import { api } from '#services/api/client';
import { links } from '#routes/links';
import type { Schemas } from '@parapet/api-contract';
import { Section } from '@parapet/ui/layout/Section';
import { useTranslation } from 'react-i18next';
import { defineView, type ViewProps } from '../parts/define-view';
import { LinkToPage } from '../parts/LinkToPage';
import { Panel } from '../parts/Panel';
import { Profile } from '../parts/Profile';
import { Rows, shown } from '../parts/Rows';
import { useCells } from '../parts/useCells';

const SECURITY = { 1: 'safe', 2: 'warning', 3: 'medium', 4: 'high' };
const AGENT = { 1: 'healthy', 2: 'warning', 3: 'error' };

function MobileProfile({ step, query }: ViewProps<Schemas['MobileDevice']>) {
  const { t } = useTranslation(['objects', 'drawer']);
  const cell = useCells();
  const risk = shown(query.data?.basicSecurityStatus, (level) => cell.status(SECURITY[level]));

  const content = (
    <Panel query={query}>
      {(device) => (
        <>
          <Rows
            rows={[
              { label: t('mobile.risk'), value: risk },
              {
                label: t('mobile.agent'),
                value: shown(device.basicDeviceStatus, (state) => cell.status(AGENT[state])),
              },
              { label: t('mobile.lastScan'), value: cell.seconds(device.basicLastScanTime) },
              {
                label: t('mobile.type'),
                value: shown(device.basicDeviceType, (type) =>
                  type === 1 ? t('mobile.android') : t('mobile.ios'),
                ),
              },
              { label: t('mobile.name'), value: cell.value(device.basicDeviceName) },
              { label: t('mobile.os'), value: device.osVersion },
              { label: t('mobile.model'), value: device.hardwareModel },
              { label: t('mobile.brand'), value: device.hardwareBrand },
              { label: t('mobile.manufacturer'), value: device.hardwareManufacturer },
              { label: 'MAC', value: cell.value(device.securityMac) },
              { label: 'IMEI', value: cell.value(device.imei) },
            ]}
          />
          <Section>
            <LinkToPage
              to={links.mobileInventory({
                id: device.deviceId,
                name: device.basicDeviceName ?? '',
              })}
            >
              {t('mobile.inventory')}
            </LinkToPage>
          </Section>
        </>
      )}
    </Panel>
  );

  return (
    <Profile
      step={step}
      query={query}
      name={query.data?.basicDeviceName}
      detail={query.data?.hardwareModel}
      badge={risk}
      tabs={[{ id: 'basic', label: t('drawer:tab.basic'), content }]}
    />
  );
}

export const { View, prefetch } = defineView(
  (deviceId) =>
    api.queryOptions('post', '/public/svp/v2/object/mobile/query', { body: { deviceId } }),
  MobileProfile,
);
