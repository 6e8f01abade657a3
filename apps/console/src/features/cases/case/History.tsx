import { api } from '#services/api/client';
import { Loaded } from '#services/api/Loaded';
import { PAGE_SIZE, useUrlState } from '#services/lists/useUrlState';
import { useFormat } from '#services/time/useFormat';
import { revealControls } from '@parapet/domain/events/reveal-controls';
import { Muted } from '@parapet/ui/content/Muted';
import { keepPreviousData } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { Case } from '../case-data';
import styles from '../cases.module.css';
import { PageOf } from '../parts/PageOf';

export function History({ held: { id } }: { held: Case }) {
  const { t } = useTranslation('cases');
  const format = useFormat();
  const { offset } = useUrlState();
  const query = api.useQuery(
    'get',
    '/ui/ext/v1/cases/{id}/history',
    { params: { path: { id }, query: { offset, limit: PAGE_SIZE } } },
    { placeholderData: keepPreviousData },
  );
  return (
    <Loaded query={query}>
      {({ items, total }) => (
        <>
          <ol aria-label={t('tab.history')} className={styles.rows}>
            {items.map(({ id: key, time, actor, action, detail }) => (
              <li key={key} className={styles.item}>
                <div className={styles.grow}>
                  <p>{t(`history.${action}`, { name: actor })}</p>
                  {detail && <p className={styles.detail}>{revealControls(detail)}</p>}
                </div>
                <Muted small>{format.dateTime(time)}</Muted>
              </li>
            ))}
          </ol>
          <PageOf total={total} isTurning={query.isPlaceholderData} />
        </>
      )}
    </Loaded>
  );
}
