import type { Schemas } from '@parapet/api-contract';
import { Stack } from '@parapet/ui/layout/Stack';
import { useRef } from 'react';
import { Pager } from '#services/lists/Pager';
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
  const top = useRef<HTMLDivElement>(null);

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
          <Pager
            offset={offset}
            limit={EVENTS_A_PAGE}
            total={total}
            onChange={turn}
            isTurning={isTurning}
          />
        )}
      </Stack>
    </div>
  );
}
