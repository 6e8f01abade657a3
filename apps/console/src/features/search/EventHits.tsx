import { api } from '#services/api/client';
import { Loaded } from '#services/api/Loaded';
import { usePeriod } from '#services/period/period';
import { EventPages, EVENTS_A_PAGE } from '#services/events/EventPages';
import { Card } from '@parapet/ui/layout/Card';
import { Muted } from '@parapet/ui/content/Muted';
import { keepPreviousData } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

/** The events that hold a keyword anywhere, such as in a script, which is no object. */
export function EventHits({ keyword }: { keyword: string }) {
  const { t } = useTranslation('search', { keyPrefix: 'inEvents' });
  const { from, to } = usePeriod();
  const [offset, setOffset] = useState(0);
  const events = api.useQuery(
    'get',
    '/ui/ext/v1/search/events',
    { params: { query: { keyword, from, to, offset, limit: EVENTS_A_PAGE } } },
    { placeholderData: keepPreviousData },
  );
  const count = events.data?.total;

  return (
    <Card title={t('title')} actions={!!count && <Muted>{t('count', { count })}</Muted>}>
      <Loaded
        query={events}
        isEmpty={({ total }) => total === 0}
        empty={<Muted>{t('none')}</Muted>}
      >
        {(page) => (
          <EventPages
            page={page}
            offset={offset}
            onTurn={setOffset}
            isTurning={events.isPlaceholderData}
          />
        )}
      </Loaded>
    </Card>
  );
}
