import { Loaded } from '#services/api/Loaded';
import { HandoverButton } from '#services/handover/HandoverButton';
import { useUrlState } from '#services/lists/useUrlState';
import { Searched } from '#services/coverage/Searched';
import { useOnlyEvents } from '#services/account/offers';
import type { Schemas } from '@parapet/api-contract';
import { Card } from '@parapet/ui/layout/Card';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { Muted } from '@parapet/ui/content/Muted';
import { PageHeader } from '@parapet/ui/layout/PageHeader';
import { Tabs } from '@parapet/ui/layout/Tabs';
import { useQuery } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LookupTable } from './LookupTable';
import { lookupQuery } from './useLookUp';

const TABS = ['all', 'seen', 'unseen'] as const;
const URGENCY: Schemas['Verdict'][] = ['high', 'medium', 'low', 'unknown', 'safe'];

const rank = ({ object }: Schemas['IndicatorMatch']) =>
  object ? URGENCY.indexOf(object.verdict ?? 'unknown') : URGENCY.length;

interface LookupResultsProps {
  lookupId: string;
  /** Known only in the tab that read the text. */
  repeats?: number;
  /** Leads back to the form. */
  action: ReactNode;
  notice: ReactNode;
}

export function LookupResults({ lookupId, repeats, action, notice }: LookupResultsProps) {
  const { t } = useTranslation('search');
  const { chosen, update } = useUrlState();
  const [tab = 'all'] = chosen('show', TABS);
  const lookup = useQuery(lookupQuery(lookupId));
  const onlyEvents = useOnlyEvents();
  const wording = onlyEvents ? 'logs' : 'lookup';

  const all = lookup.data?.items.toSorted((a, b) => rank(a) - rank(b)) ?? [];
  const seen = all.filter(({ object }) => object);
  const lists = { all, seen, unseen: all.filter(({ object }) => !object) };
  const summary = t(`${wording}.summary`, { seen: seen.length, count: all.length });
  const subtitle = repeats ? `${summary} · ${t('lookup.repeats', { count: repeats })}` : summary;
  const handover = {
    name: 'lookup',
    subject: lookupId,
    title: `${t('lookup.title')}: ${summary}`,
    period: t('lookup.anyTime'),
    heading: t(tab === 'all' ? 'lookup.indicators' : `lookup.${tab}`),
    findings: lists[tab],
  };

  return (
    <>
      <PageHeader
        title={t('lookup.title')}
        subtitle={<span role="status">{lookup.data ? subtitle : '\u00a0'}</span>}
        actions={
          <>
            {action}
            {lookup.data && <HandoverButton handover={handover} />}
          </>
        }
      />
      {notice}
      {onlyEvents && lookup.data && (
        <Muted>
          {t('logs.lookedIn')} <Searched />
        </Muted>
      )}
      <Card flush>
        <Loaded
          query={lookup}
          skeleton={<LookupTable />}
          empty={
            <EmptyState icon={SearchX} title={t('lookup.gone.title')}>
              {t('lookup.gone.hint')}
            </EmptyState>
          }
        >
          {() => (
            <Tabs
              label={t(`${wording}.status`)}
              value={tab}
              onChange={(id) => update({ show: id === 'all' ? undefined : id })}
              tabs={TABS.map((id) => ({
                id,
                label: t(id === 'all' ? 'all' : `lookup.${id}`),
                count: lists[id].length,
              }))}
            >
              <LookupTable matches={lists[tab]} />
            </Tabs>
          )}
        </Loaded>
      </Card>
    </>
  );
}
