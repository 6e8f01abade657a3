import type { Schemas } from '@parapet/api-contract';
import { Pagination } from '@parapet/ui/table/Pagination';
import { Stack } from '@parapet/ui/layout/Stack';
import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { EventList } from './EventList';

export const EVENTS_A_PAGE = 25;

interface EventPagesProps {
  page: Schemas['EventPage'];
  offset: number;
  onTurn: (offset: number) => void;
  /** The page is the one before, until the next has come. */
  isTurning: boolean;
}

/** One page of a long list of events, and the way to the others. */
export function EventPages({ page: { items, total }, offset, onTurn, isTurning }: EventPagesProps) {
  const { t } = useTranslation();
  const top = useRef<HTMLDivElement>(null);
  const last = Math.min(offset + EVENTS_A_PAGE, total);

  function turn(next: number) {
    onTurn(next);
    top.current?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <div aria-busy={isTurning}>
      <div ref={top} />
      <Stack gap={12}>
        <EventList events={items} />
        {(total > EVENTS_A_PAGE || offset > 0) && (
          <Pagination
            offset={offset}
            limit={EVENTS_A_PAGE}
            total={total}
            onChange={turn}
            summary={
              isTurning ? t('loading') : t('paging.summary', { first: offset + 1, last, total })
            }
            previousLabel={t('paging.previous')}
            nextLabel={t('paging.next')}
          />
        )}
      </Stack>
    </div>
  );
}
