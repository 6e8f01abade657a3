import { api } from '#services/api/client';
import { Loaded } from '#services/api/Loaded';
import { Pager } from '#services/lists/Pager';
import { useUrlState } from '#services/lists/useUrlState';
import { useShowsPeriod } from '#services/period/address';
import { usePeriod } from '#services/period/period';
import type { Schemas } from '@parapet/api-contract';
import { Muted } from '@parapet/ui/content/Muted';
import { Stack } from '@parapet/ui/layout/Stack';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { Notice } from '@parapet/ui/states/Notice';
import { keepPreviousData } from '@tanstack/react-query';
import { Waypoints } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { BesideCases } from '../parts/BesideCases';
import { SuggestionCard } from './SuggestionCard';

const PAGE_SIZE = 10;

function Incidents({ page }: { page: Schemas['SuggestedIncidentPage'] }) {
  const { t } = useTranslation('incidents');
  const { offset, turnTo } = useUrlState(PAGE_SIZE);
  const { items, total, candidates, compared, sampled, routine, importing } = page;
  const scope = [
    t('compared', { count: compared }),
    sampled > 0 && t('sampled', { count: sampled }),
    routine > 0 && t('routine', { count: routine }),
  ];
  return (
    <Stack>
      {importing && <Notice tone="info">{t('importing')}</Notice>}
      {compared < candidates && (
        <Notice tone="warning" title={t('partial.title')}>
          {t('partial.text', { compared, candidates })}
        </Notice>
      )}
      {total === 0 ? (
        <EmptyState icon={Waypoints} title={t('empty.title')}>
          {compared > 0 ? scope.filter(Boolean).join(' ') : t('empty.noAlerts')} {t('empty.hint')}
        </EmptyState>
      ) : (
        <Muted>{scope.filter(Boolean).join(' ')}</Muted>
      )}
      {items.map((incident) => (
        <SuggestionCard key={incident.id} incident={incident} />
      ))}
      {total > 0 && (offset > 0 || total > PAGE_SIZE) && (
        <Pager offset={offset} limit={PAGE_SIZE} total={total} onChange={turnTo} />
      )}
    </Stack>
  );
}

/** The period's alerts, in the groups that seem to be one incident each. */
function Suggestions() {
  const { from, to } = usePeriod();
  useShowsPeriod();
  const { offset } = useUrlState(PAGE_SIZE);
  const query = api.useQuery(
    'get',
    '/ui/ext/v1/incidents',
    { params: { query: { from, to, offset, limit: PAGE_SIZE } } },
    { placeholderData: keepPreviousData },
  );
  return <Loaded query={query}>{(page) => <Incidents page={page} />}</Loaded>;
}

export function SuggestionsPage() {
  const { t } = useTranslation('incidents');
  return (
    <BesideCases title={t('title')} subtitle={t('subtitle')}>
      <Suggestions />
    </BesideCases>
  );
}
