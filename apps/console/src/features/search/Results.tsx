import { api } from '#services/api/client';
import { Loaded } from '#services/api/Loaded';
import { Boundary } from '#services/errors/Boundary';
import { PAGE_SIZE, useUrlState } from '#services/lists/useUrlState';
import { lazyPart } from '#services/loading/on-demand';
import { usePeriod } from '#services/period/period';
import { Searched } from '#services/coverage/Searched';
import { useMayHunt } from '#services/events/useMayHunt';
import { useReadsEvents } from '#services/events/useReadsEvents';
import { useOffers, useOnlyEvents } from '#services/account/offers';
import { Button } from '@parapet/ui/controls/Button';
import { Card } from '@parapet/ui/layout/Card';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { Inline } from '@parapet/ui/layout/Inline';
import { Muted } from '@parapet/ui/content/Muted';
import { Tabs } from '@parapet/ui/layout/Tabs';
import { SearchX, TextSearch } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { AsHunt } from './AsHunt';
import { ResultTable } from './ResultTable';

const ALL = 'all';

const EventHits = lazyPart(async () => (await import('./EventHits')).EventHits, 'events');

/** Reading every event's text is slow, so it waits to be asked for while objects match. */
function InEvents({ keyword, isWanted }: { keyword: string; isWanted: boolean }) {
  const { t } = useTranslation('search', { keyPrefix: 'inEvents' });
  const { params, update } = useUrlState();
  const { from, to } = usePeriod();
  if (isWanted || params.get('in') === 'events') {
    return (
      <Boundary>
        <EventHits key={`${from} ${to}`} keyword={keyword} />
      </Boundary>
    );
  }
  const ask = () => update({ in: 'events', page: params.getAll('page') }, { replace: true });
  return (
    <Inline gap={12} wrap>
      <Button icon={TextSearch} onClick={ask}>
        {t('ask')}
      </Button>
      <Muted>{t('hint')}</Muted>
    </Inline>
  );
}

/** `isText` is false for a range, whose addresses stand in events but whose text does not. */
export function Results({ keyword, isText }: { keyword: string; isText: boolean }) {
  const { t } = useTranslation(['search', 'common']);
  const { from, to } = usePeriod();
  const { chosen, offset, update } = useUrlState();
  const { objectKinds } = useOffers();
  const [onlyEvents, readsEvents] = [useOnlyEvents(), useReadsEvents()];
  const mayHunt = useMayHunt();
  const [kind] = chosen('kind', objectKinds);
  const results = api.useQuery(
    'get',
    '/ui/ext/v1/search',
    { params: { query: { keyword, kind, from, to, offset, limit: PAGE_SIZE } } },
    // The tabs stay in place, and keep the focus, while another kind or page loads.
    { placeholderData: (previous) => previous },
  );

  return (
    <>
      {mayHunt && /[\s:*=]/.test(keyword) && results.data?.counts.length === 0 && (
        <AsHunt keyword={keyword} />
      )}
      <Card flush>
        <Loaded
          query={results}
          isEmpty={({ counts }) => counts.length === 0}
          skeleton={<ResultTable />}
          empty={
            <EmptyState icon={SearchX} title={t(onlyEvents ? 'logs.none' : 'none.title')}>
              {t(onlyEvents ? 'logs.noneHint' : 'none.hint')}{' '}
              {keyword && isText && t('none.phrase')} <Searched />
            </EmptyState>
          }
        >
          {({ counts }) => (
            <Tabs
              label={t('kinds')}
              value={kind ?? ALL}
              onChange={(id) => update({ kind: id === ALL ? undefined : id })}
              tabs={[
                {
                  id: ALL,
                  label: t('all'),
                  count: counts.reduce((sum, row) => sum + row.count, 0),
                },
                ...objectKinds
                  .map((id) => ({
                    id,
                    label: t(`common:kind.${id}`),
                    count: counts.find((row) => row.kind === id)?.count ?? 0,
                  }))
                  .filter((tab) => tab.count > 0 || tab.id === kind),
              ]}
            >
              <ResultTable results={results.isPlaceholderData ? undefined : results.data} />
            </Tabs>
          )}
        </Loaded>
      </Card>
      {keyword && isText && readsEvents && results.data && (
        <InEvents keyword={keyword} isWanted={results.data.counts.length === 0} />
      )}
    </>
  );
}
