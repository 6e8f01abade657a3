import { api } from '#services/api/client';
import { prefetch as prefetchQuery } from '#services/api/query-client';
import { DASH } from '#services/time/formats';
import { links } from '#routes/links';
import type { QueryParams, Schemas } from '@parapet/api-contract';
import { unpackThreatId } from '@parapet/domain/objects/object-ids';
import type { Step } from '@parapet/domain/objects/trail';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { BadId } from '../parts/BadId';
import { LinkToPage } from '../parts/LinkToPage';
import { Panel } from '../parts/Panel';
import { Profile } from '../parts/Profile';
import { Rows } from '../parts/Rows';
import { useCells } from '../parts/useCells';

type Threat = QueryParams<'getThreatInsight'>;

const threatQuery = (query: Threat) =>
  api.queryOptions('get', '/ui/atl/campaign/api/v2/maltool/', { params: { query } });

function ThreatProfile({ step, threat }: { step: Step; threat: Threat }) {
  const { t } = useTranslation(['objects', 'drawer']);
  const cell = useCells();
  const query = useQuery(threatQuery(threat));
  const report = ({ name }: Schemas['IntelligenceReportRef']) => (
    <LinkToPage to={links.intelligenceInsights(name)}>{name}</LinkToPage>
  );

  const basics = (
    <Panel query={query}>
      {({ objectType, description }) => (
        <Rows
          rows={[
            { label: t('threat.type'), value: t(`threat.${objectType}`, DASH) },
            { label: t('threat.description'), value: description },
          ]}
        />
      )}
    </Panel>
  );
  const reports = (
    <Panel query={query}>
      {({ emergingThreats = [], threatActors = [] }) => (
        <Rows
          rows={[
            cell.list(t('threat.emerging'), emergingThreats, report),
            cell.list(t('threat.actors'), threatActors, report),
          ]}
        />
      )}
    </Panel>
  );

  return (
    <Profile
      step={step}
      query={query}
      name={query.data?.name ?? threat.name}
      detail={t(`threat.${threat.type}`)}
      defaultTab={2}
      tabs={[
        { id: 'basic', label: t('drawer:tab.basic'), content: basics },
        { id: 'reports', label: t('tab.reports'), content: reports },
      ]}
    />
  );
}

export function View({ step }: { step: Step }) {
  const threat = unpackThreatId(step.id);
  return threat ? (
    <ThreatProfile step={step} threat={threat} />
  ) : (
    <BadId id={step.id} form="malware:name, tool:name" />
  );
}

export function prefetch(step: Step): void {
  const threat = unpackThreatId(step.id);
  if (threat) prefetchQuery(threatQuery(threat));
}
