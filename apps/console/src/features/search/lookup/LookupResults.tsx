import { Loaded } from '#services/api/Loaded';
import { HandoverButton } from '#services/handover/HandoverButton';
import { useUrlState } from '#services/lists/useUrlState';
import { Searched } from '#services/coverage/Searched';
import { useOnlyEvents } from '#services/account/offers';
import type { Schemas } from '@parapet/api-contract';
import { stateOf } from '@parapet/domain/handover/finding';
import type { Skipped } from '@parapet/domain/indicators/indicator';
import { Card } from '@parapet/ui/layout/Card';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { Notice } from '@parapet/ui/states/Notice';
import { Muted } from '@parapet/ui/content/Muted';
import { PageHeader } from '@parapet/ui/layout/PageHeader';
import { Tabs } from '@parapet/ui/layout/Tabs';
import { useQuery } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LookupTable } from './LookupTable';
import { useSkipCause } from './SkippedValues';
import { lookupQuery } from './useLookUp';

const TABS = ['all', 'seen', 'unseen'] as const;
const URGENCY: Schemas['Verdict'][] = ['high', 'medium', 'low', 'unknown', 'safe'];

/** What was seen, the riskiest first; then what leaves a doubt; then the rest. */
function rank(match: Schemas['IndicatorMatch']) {
  if (match.object) return URGENCY.indexOf(match.object.verdict ?? 'unknown');
  return URGENCY.length + (match.site || stateOf(match) === 'unchecked' ? 0 : 1);
}

interface LookupResultsProps {
  lookupId: string;
  /** Known only in the tab that read the text. */
  reading?: { repeats?: number; skipped?: readonly Skipped[] };
  /** Leads back to the form. */
  action: ReactNode;
  children: ReactNode;
}

export function LookupResults({ lookupId, reading, action, children }: LookupResultsProps) {
  const { t } = useTranslation('search');
  const { params, chosen, update } = useUrlState();
  const causeOf = useSkipCause();
  const [tab = 'all'] = chosen('show', TABS);
  const lookup = useQuery(lookupQuery(lookupId));
  const onlyEvents = useOnlyEvents();
  const wording = onlyEvents ? 'logs' : 'lookup';

  const all = lookup.data?.items.toSorted((a, b) => rank(a) - rank(b)) ?? [];
  const seen = all.filter(({ object }) => object);
  const lists = { all, seen, unseen: all.filter((match) => stateOf(match) === 'unseen') };
  const skipped = reading?.skipped ?? [];
  const count = {
    repeats: reading?.repeats ?? 0,
    sites: all.filter(({ site }) => site).length,
    unanswered: all.length - seen.length - lists.unseen.length,
    skipped: reading ? skipped.length : Number(/^\d{1,6}$/.exec(params.get('skipped') ?? '') ?? 0),
  };
  const summary = (...parts: (keyof typeof count)[]) =>
    [
      t(`${wording}.summary`, { seen: seen.length, count: all.length }),
      ...parts.flatMap((part) => (count[part] ? t(`lookup.${part}`, { count: count[part] }) : [])),
    ].join(' · ');
  const subtitle = summary('repeats', 'sites', 'unanswered', 'skipped');
  const unread = skipped.map((each) => ({ skipped: { text: each.text, cause: causeOf(each) } }));
  const handover = {
    name: 'lookup',
    subject: lookupId,
    title: `${t('lookup.title')}: ${summary('sites', 'unanswered', 'skipped')}`,
    period: t('lookup.anyTime'),
    heading: t(tab === 'all' ? 'lookup.indicators' : `lookup.${tab}`),
    findings: tab === 'all' ? [...all, ...unread] : lists[tab],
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
      {children}
      {!reading && count.skipped > 0 && (
        <Notice tone="warning">{t('skipped.elsewhere', { count: count.skipped })}</Notice>
      )}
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
