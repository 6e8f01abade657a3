import { api } from '#services/api/client';
import { Loaded } from '#services/api/Loaded';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { SearchX } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Acts } from './Acts';
import { ProcessFacts } from './ProcessFacts';
import styles from './tree.module.css';
import { ACTS_A_PAGE, useTreeAddress } from './useTreeAddress';
import type { Schemas } from '@parapet/api-contract';

/** The selected process, and what it did. */
export function ProcessDetails({ id, centreId }: { id: string; centreId: string }) {
  const { t } = useTranslation('processTree');
  const { kind, offset } = useTreeAddress();
  const query = api.useQuery(
    'get',
    '/ui/ext/v1/hunt/process-activity',
    { params: { query: { processId: id, kind, offset, limit: ACTS_A_PAGE } } },
    {
      // The tabs keep the focus while the next list loads. Another process's facts never stay.
      placeholderData: (last?: Schemas['ProcessActivity']) =>
        last?.process.id === id ? last : undefined,
    },
  );
  return (
    <section key={id} aria-label={t('selected')} className={styles.details}>
      <Loaded query={query} empty={<EmptyState icon={SearchX} title={t('missing.title')} />}>
        {(activity) => (
          <>
            <ProcessFacts process={activity.process} isCentre={activity.process.id === centreId} />
            <Acts activity={activity} isTurning={query.isPlaceholderData} />
          </>
        )}
      </Loaded>
    </section>
  );
}
