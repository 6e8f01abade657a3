import { useFormat } from '#services/time/useFormat';
import type { Schemas } from '@parapet/api-contract';
import { Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './coverage.module.css';
import { useCoverage } from './useCoverage';

function Sentence({ coverage }: { coverage: Schemas['Coverage'] | undefined }) {
  const { t } = useTranslation('coverage');
  const format = useFormat();
  if (!coverage) return t('searched.unknown');
  const { events, sources, incompleteSources, firstEvent, lastEvent, importing } = coverage;
  const { removedBefore } = coverage;
  const held = t('searched.held', {
    events: t('events', { count: events }),
    files: t('files', { count: sources }),
    from: format.dateTime(firstEvent),
    to: format.dateTime(lastEvent),
  });
  return [
    events > 0 ? held : !removedBefore && t('searched.nothing'),
    removedBefore && t('searched.removed', { time: format.dateTime(removedBefore) }),
    importing && t('searched.importing'),
    coverage.store?.status === 'partial' && t('store.searched'),
    coverage.failure && t('searched.stopped'),
    coverage.liveFailure && t('live.searchedRefused'),
    coverage.silentFeeds && t('live.silent', { count: coverage.silentFeeds }),
    incompleteSources > 0 && t('searched.incomplete', { count: incompleteSources }),
  ]
    .filter(Boolean)
    .join(' ');
}

/** Says what an empty result was looked for in. It is inline text, to follow the hint. */
export function Searched() {
  const { data, isError } = useCoverage();
  if (!data && !isError) return null;
  return (
    <Suspense>
      <span className={styles.searched}>
        <Sentence coverage={data} />
      </span>
    </Suspense>
  );
}
