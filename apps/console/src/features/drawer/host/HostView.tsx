import { useAuth } from '#services/account/account';
import { api } from '#services/api/client';
import { Freshness } from '#services/api/Freshness';
import { prefetch as prefetchQuery } from '#services/api/query-client';
import { useOffers } from '#services/account/offers';
import { ASSET_TYPE } from '@parapet/domain/objects/asset-risk';
import type { Step } from '@parapet/domain/objects/trail';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { IdentityPanel } from '../panels/IdentityPanel';
import { prefetchRisk } from '../panels/risk-queries';
import { RiskPanel } from '../panels/RiskPanel';
import { Panel } from '../parts/Panel';
import { Profile } from '../parts/Profile';
import { useCells } from '../parts/useCells';
import { HostBasics } from './HostBasics';
import { HostPolicy } from './HostPolicy';
import { HostTags } from './HostTags';
import { LegacyHost, legacyHostQuery } from './LegacyHost';
import { LoggedHost } from './LoggedHost';

const hostQuery = (id: string) =>
  api.queryOptions('get', '/public/ves/v1/bigtable-endpoints/{id}', { params: { path: { id } } });

const isLegacy = (step: Step) => step.context?.view === 'legacy';

export function prefetch(step: Step): void {
  if (isLegacy(step)) return prefetchQuery(legacyHostQuery(step.id));
  prefetchQuery(hostQuery(step.id));
  prefetchRisk(step, ASSET_TYPE.host);
}

function ExtendedHost({ step }: { step: Step }) {
  const { t } = useTranslation(['host', 'drawer']);
  const { rights, featureFlags } = useAuth();
  const offers = useOffers();
  const Basics = offers.agents ? HostBasics : LoggedHost;
  const cell = useCells();
  const query = useQuery(hostQuery(step.id));
  const host = query.data;
  const deviceRows = [
    { label: t('lastIp'), value: cell.value(host?.last_ip_used, 'ip') },
    {
      label: t('lastUser'),
      value: cell.named(host?.last_logged_on_user, 'user', host?.last_logged_on_user_id),
    },
  ];

  return (
    <Profile
      step={step}
      query={query}
      name={host?.hostname}
      detail={host?.os?.name}
      badge={offers.agents && cell.status(host?.endpoint_connectivity)}
      tabs={[
        {
          id: 'risk',
          label: t('drawer:tab.risk'),
          when: offers.risk,
          content: (
            <>
              <Freshness query={query} title={t('unread')} />
              <RiskPanel step={step} type={ASSET_TYPE.host} deviceRows={deviceRows} />
            </>
          ),
        },
        {
          id: 'basic',
          label: t('drawer:tab.basic'),
          content: <Panel query={query}>{(data) => <Basics host={data} />}</Panel>,
        },
        {
          id: 'policy',
          label: t('tab.policy'),
          when: offers.agents,
          content: <Panel query={query}>{(data) => <HostPolicy host={data} />}</Panel>,
        },
        {
          id: 'identity',
          label: t('drawer:tab.identity'),
          when: offers.identity && featureFlags['identity-inventory-app'] === 1,
          content: <IdentityPanel kind="host" id={step.id} />,
        },
        {
          id: 'tags',
          label: t('tab.tags'),
          when: offers.tags && rights.asd?.view === 1,
          content: <HostTags id={step.id} />,
        },
      ]}
    />
  );
}

export function View({ step }: { step: Step }) {
  return isLegacy(step) ? <LegacyHost step={step} /> : <ExtendedHost step={step} />;
}
