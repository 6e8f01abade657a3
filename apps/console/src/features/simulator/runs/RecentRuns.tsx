import { Button } from '@parapet/ui/controls/Button';
import { Muted } from '@parapet/ui/content/Muted';
import { Skeleton } from '@parapet/ui/states/Skeleton';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../Guide.module.css';
import { LoadFailure } from '../LoadFailure';
import { RunRow } from './RunRow';
import { useRuns } from './useRuns';

const SHOWN_AT_FIRST = 4;

export function RecentRuns() {
  const { t } = useTranslation(['simulator', 'common']);
  const [showAll, setShowAll] = useState(false);
  const query = useRuns();
  if (query.isPending) return <Skeleton height={52} label={t('common:loading')} />;

  const runs = query.data?.items ?? [];
  return (
    <>
      <LoadFailure title={t('runs.failedToLoad')} query={query} />
      {query.isSuccess && runs.length === 0 && <Muted>{t('runs.none')}</Muted>}
      {runs.length > 0 && (
        <ul className={styles.rows} aria-label={t('runs.title')}>
          {(showAll ? runs : runs.slice(0, SHOWN_AT_FIRST)).map((run) => (
            <RunRow key={run.id} run={run} />
          ))}
        </ul>
      )}
      {runs.length > SHOWN_AT_FIRST && (
        <div>
          <Button variant="link" onClick={() => setShowAll(!showAll)}>
            {showAll ? t('runs.showFewer') : t('runs.showAll', { total: runs.length })}
          </Button>
        </div>
      )}
    </>
  );
}
