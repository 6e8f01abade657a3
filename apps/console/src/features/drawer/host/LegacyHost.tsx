import { api } from '#services/api/client';
import type { Step } from '@parapet/domain/objects/trail';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Panel } from '../parts/Panel';
import { Profile } from '../parts/Profile';
import { Rows } from '../parts/Rows';
import { useCells } from '../parts/useCells';

export const legacyHostQuery = (computerId: string) =>
  api.queryOptions('post', '/public/svp/v2/object/endpoint/query', { body: { computerId } });

export function LegacyHost({ step }: { step: Step }) {
  const { t } = useTranslation(['host', 'drawer']);
  const cell = useCells();
  const query = useQuery(legacyHostQuery(step.id));

  const content = (
    <Panel query={query}>
      {({ hostname, ip, macAddr, logonAccount, osName, osVersion, agentList, cloudMeta }) => (
        <>
          <Rows
            rows={[
              { label: t('hostname'), value: cell.value(hostname.value) },
              { label: t('legacy.ip'), value: cell.value(ip?.value, 'ip') },
              { label: t('network.mac'), value: cell.mono(macAddr?.value) },
              cell.list(
                t('legacy.accounts'),
                logonAccount?.value?.map((name, index) => ({
                  name,
                  id: logonAccount.userIds?.[index],
                })),
                ({ name, id }) => cell.named(name, 'user', id),
              ),
              { label: t('os.name'), value: osName },
              { label: t('os.version'), value: osVersion },
              cell.list(t('legacy.agents'), agentList, (agent) => agent),
            ]}
          />
          <Rows
            title={t('legacy.cloud')}
            rows={[
              { label: t('legacy.provider'), value: cloudMeta?.cloudProvider },
              { label: t('legacy.instance'), value: cell.mono(cloudMeta?.instanceId) },
              { label: t('legacy.vpc'), value: cell.mono(cloudMeta?.vpcId) },
              { label: t('legacy.region'), value: cloudMeta?.regionId },
            ]}
          />
        </>
      )}
    </Panel>
  );

  return (
    <Profile
      step={step}
      query={query}
      name={query.data?.hostname.value}
      detail={query.data?.osName}
      tabs={[{ id: 'basic', label: t('drawer:tab.basic'), content }]}
    />
  );
}
