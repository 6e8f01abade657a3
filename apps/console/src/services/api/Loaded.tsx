import { EmptyState } from '@parapet/ui/states/EmptyState';
import { Skeleton } from '@parapet/ui/states/Skeleton';
import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Failure } from '#services/errors/Failure';
import { Freshness, isNotFound, type QueryState } from './Freshness';

interface LoadedProps<Data> {
  query: QueryState<Data>;
  isEmpty?: (data: NoInfer<Data>) => boolean;
  /** Shown for an empty answer and for 404. */
  empty?: ReactNode;
  /** A placeholder of the content's size, where the default lines would shift the layout. */
  skeleton?: ReactNode;
  /** In place of the usual `<Freshness>`, or null where the page draws its own. */
  freshness?: ReactNode;
  children: (data: NoInfer<Data>) => ReactNode;
}

/** Gives a panel its loading, no-data, retry and out-of-date states. */
export function Loaded<Data>(props: LoadedProps<Data>) {
  const { query, isEmpty, empty, skeleton, children } = props;
  const { freshness = <Freshness query={query} /> } = props;
  const { t } = useTranslation();
  const { data, error } = query;
  const noData = empty ?? (
    <EmptyState icon={Inbox} title={t('noData.title')}>
      {t('noData.hint')}
    </EmptyState>
  );

  const hasNothing = data !== undefined && isEmpty?.(data);
  // "Nothing found" for the last request says nothing about this one.
  if (data !== undefined && !(hasNothing && query.isPlaceholderData)) {
    return (
      <>
        {freshness}
        {hasNothing ? noData : children(data)}
      </>
    );
  }
  if (!error || query.isFetching) return skeleton ?? <Skeleton lines={6} label={t('loading')} />;
  if (isNotFound(error)) return noData;
  return <Failure error={error} onRetry={() => void query.refetch()} />;
}
