import { Loaded } from '#services/api/Loaded';
import { EventList } from '#services/events/EventList';
import { Pager } from '#services/lists/Pager';
import type { Schemas } from '@parapet/api-contract';
import { Button } from '@parapet/ui/controls/Button';
import { Card } from '@parapet/ui/layout/Card';
import { Muted } from '@parapet/ui/content/Muted';
import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { inAlert } from '../alert-values';
import { useSteadyRows } from '../useSteadyRows';
import styles from '../workbench.module.css';
import { EVENTS_A_PAGE, useEventPage } from './useEventPage';

export function Timeline({ alert }: { alert: Schemas['Alert'] }) {
  const { t } = useTranslation(['workbench', 'alert']);
  const top = useRef<HTMLDivElement>(null);
  const { query, offset, total, lastOffset, goTo } = useEventPage(alert);
  const { rows, pointerProps } = useSteadyRows(query.data, String(offset));

  function turnTo(next: number) {
    goTo(next);
    top.current?.scrollIntoView();
  }

  const isAtEnd = offset === lastOffset;
  return (
    <div ref={top}>
      <Card title={t('alert:timeline')}>
        <div {...pointerProps}>
          <Loaded
            query={{ ...query, data: query.data && rows }}
            isEmpty={(events) => events.length === 0}
            empty={<Muted>{t('alert:noEvents')}</Muted>}
          >
            {(events) => (
              <EventList
                label={t('alert:timeline')}
                events={events}
                toStep={(object) => inAlert(alert.id, object)}
              />
            )}
          </Loaded>
        </div>
        {lastOffset > 0 && (
          <div className={styles.pager}>
            <Button variant="link" onClick={() => turnTo(isAtEnd ? 0 : lastOffset)}>
              {t(isAtEnd ? 'alert:firstEvents' : 'alert:lastEvents')}
            </Button>
            <Pager offset={offset} limit={EVENTS_A_PAGE} total={total} onChange={turnTo} />
          </div>
        )}
      </Card>
    </div>
  );
}
