import { ApiError } from '@parapet/api-contract';
import { Button } from '@parapet/ui/controls/Button';
import { Notice } from '@parapet/ui/states/Notice';
import { Updating } from '@parapet/ui/states/Updating';
import { useTranslation } from 'react-i18next';
import { describeError } from '#services/errors/describe-error';
import { platformTime } from '#services/time/clock';
import { useFormat } from '#services/time/useFormat';
import styles from './Freshness.module.css';

export interface QueryState<Data = unknown> {
  data: Data | undefined;
  error: unknown;
  isFetching: boolean;
  /** The data answers the request before this one. */
  isPlaceholderData?: boolean;
  dataUpdatedAt?: number;
  refetch: () => unknown;
}

interface FreshnessProps {
  query: QueryState;
  /** Names what could not be read. */
  title?: string;
}

export const isNotFound = (error: unknown) => error instanceof ApiError && error.status === 404;

function Stale({ query, title }: FreshnessProps) {
  const { t } = useTranslation();
  const format = useFormat();
  const { data, error, dataUpdatedAt, isFetching } = query;
  const usual = data === undefined ? 'partial' : 'title';
  const readAt = dataUpdatedAt && platformTime(dataUpdatedAt);
  const retry = (
    <Button size="small" busy={isFetching} onClick={() => void query.refetch()}>
      {t('retry')}
    </Button>
  );
  return (
    <div className={styles.stale}>
      <Notice tone="warning" title={title ?? t(`stale.${usual}`)} actions={retry}>
        {isNotFound(error) ? t('stale.gone') : describeError(error)}{' '}
        {!!readAt && t('stale.readAt', { time: format.dateTime(readAt) })}
      </Notice>
    </div>
  );
}

/** Goes before content that stays on screen when its query fails, or is slow to answer again. */
export function Freshness({ query, title }: FreshnessProps) {
  const { t } = useTranslation();
  const { data, error, isFetching, isPlaceholderData } = query;
  if (data === undefined && isNotFound(error)) return null;
  if (error) return <Stale query={query} title={title} />;
  if (data === undefined || !isFetching) return null;
  return <Updating label={t('updating')} replacing={isPlaceholderData} />;
}
