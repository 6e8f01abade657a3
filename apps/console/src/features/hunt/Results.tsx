import type { Schemas } from '@parapet/api-contract';
import { Card } from '@parapet/ui/layout/Card';
import { Tabs } from '@parapet/ui/layout/Tabs';
import { Skeleton } from '@parapet/ui/states/Skeleton';
import { useTranslation } from 'react-i18next';
import { Counts } from './counts/Counts';
import { EventTable } from './events/EventTable';
import { usualCounts } from './events/usual-columns';
import { Histogram, HISTOGRAM_HEIGHT } from './Histogram';
import styles from './hunt.module.css';
import { NoMatches } from './NoMatches';
import { NoResult } from './NoResult';
import { useHunt } from './useHunt';
import type { Matches, Scope } from './useMatches';

interface ResultsProps {
  scope: Scope;
  matches: Matches;
  columns: string[];
  fields?: Schemas['EventFieldList']['fields'];
  onRetry: () => void;
}

export function Results({ scope, matches, columns, fields, onRetry }: ResultsProps) {
  const { t } = useTranslation(['hunt', 'common']);
  const { isCounting, update, countBy } = useHunt();
  const { first, query } = matches;

  if (!first && !query.isFetching) {
    return (
      <Card>
        <NoResult error={query.error} onRetry={onRetry} />
      </Card>
    );
  }
  if (first?.total === 0) {
    return (
      <Card>
        <NoMatches searched={first.searched} />
      </Card>
    );
  }
  return (
    <Card flush>
      <div className={styles.histogram}>
        {first ? (
          <Histogram histogram={first.histogram} scope={scope} />
        ) : (
          <Skeleton height={HISTOGRAM_HEIGHT} label={t('common:loading')} />
        )}
      </div>
      <Tabs
        label={t('views')}
        value={isCounting ? 'counts' : 'events'}
        onChange={(id) =>
          id === 'counts'
            ? countBy(usualCounts(first?.items ?? []))
            : update({ by: [], view: undefined })
        }
        tabs={[
          { id: 'events', label: t('events') },
          { id: 'counts', label: t('counts.title') },
        ]}
      >
        {isCounting ? (
          <Counts scope={scope} fields={fields} onRetry={onRetry} />
        ) : (
          <EventTable key={JSON.stringify(scope)} matches={matches} names={columns} />
        )}
      </Tabs>
    </Card>
  );
}
