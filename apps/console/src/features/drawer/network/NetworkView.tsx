import { useAuth } from '#services/account/account';
import { api } from '#services/api/client';
import { useOffers, useOnlyEvents } from '#services/account/offers';
import type { Schemas } from '@parapet/api-contract';
import { mayLookUpExternally } from '@parapet/domain/objects/external-lookup';
import { urlId } from '@parapet/domain/objects/object-ids';
import { webReputation } from '@parapet/domain/objects/object-status';
import { useTranslation } from 'react-i18next';
import { ExternalPanel } from '../panels/ExternalPanel';
import { SandboxPanel } from '../panels/SandboxPanel';
import { defineView, type ViewProps } from '../parts/define-view';
import { Panel } from '../parts/Panel';
import { Profile } from '../parts/Profile';
import { useCells } from '../parts/useCells';
import { Activity } from './Activity';
import { Connection, NetworkBasics } from './NetworkBasics';

/** URLs, domains and addresses share one shape and one view. */
function NetworkProfile({ step, query }: ViewProps<Schemas['NetworkIndicator']>) {
  const { t } = useTranslation(['objects', 'drawer']);
  const cell = useCells();
  const { region } = useAuth();
  const offers = useOffers();
  // Its list of events says what was searched.
  const isLogged = useOnlyEvents();
  const { kind, id } = step;
  const external =
    kind === 'url' ? (
      <ExternalPanel type="url" id={urlId(id)} />
    ) : (
      <ExternalPanel type={kind === 'ip' ? 'ip_address' : 'domain'} id={id} />
    );

  const basics = (
    <>
      <Connection step={step} />
      <Panel query={query}>
        {(indicator) => <NetworkBasics kind={kind} indicator={indicator} />}
      </Panel>
    </>
  );

  return (
    <Profile
      step={step}
      query={query}
      name={query.data?.objectName ?? id}
      detail={offers.risk ? query.data?.wrsCategory : undefined}
      badge={offers.risk && cell.status(webReputation(query.data?.wrsScore))}
      tabs={[
        { id: 'basic', label: t('drawer:tab.basic'), content: basics },
        {
          id: 'activity',
          label: t('tab.activity'),
          content: (
            <Panel query={query} empty={isLogged ? <></> : undefined}>
              {(indicator) => <Activity indicator={indicator} />}
            </Panel>
          ),
        },
        {
          id: 'sandbox',
          label: t('tab.sandbox'),
          when: offers.analysis && kind !== 'ip',
          content: <SandboxPanel kind={kind === 'url' ? 'url' : 'domain'} id={id} />,
        },
        {
          id: 'external',
          label: t('tab.external'),
          when: offers.externalIntelligence && mayLookUpExternally(id, region),
          content: external,
        },
      ]}
    />
  );
}

export const urlView = defineView(
  (url) => api.queryOptions('post', '/public/svp/v2/object/url/query', { body: { url } }),
  NetworkProfile,
);

export const domainView = defineView(
  (domain) => api.queryOptions('post', '/public/svp/v2/object/domain/query', { body: { domain } }),
  NetworkProfile,
);

export const ipView = defineView(
  (ip) => api.queryOptions('post', '/public/svp/v2/object/ip/query', { body: { ip } }),
  NetworkProfile,
);
