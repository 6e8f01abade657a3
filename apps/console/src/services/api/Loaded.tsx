import { ApiError } from '@parapet/api-contract';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { Skeleton } from '@parapet/ui/states/Skeleton';
import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Failure } from '#services/errors/Failure';

interface LoadedProps<Data> {
  query: { data: Data | undefined; error: unknown; isFetching: boolean; refetch: () => unknown };
  isEmpty?: (data: NoInfer<Data>) => boolean;
  /** Shown for an empty answer and for 404. */
  empty?: ReactNode;
  /** A placeholder of the content's size, where the default lines would shift the layout. */
  skeleton?: ReactNode;
  children: (data: NoInfer<Data>) => ReactNode;
}

/** Gives a panel its loading, no-data and retry states. */
export function Loaded<Data>({ query, isEmpty, empty, skeleton, children }: LoadedProps<Data>) {
  const { t } = useTranslation();
  const { data, error } = query;
  const noData = empty ?? (
    <EmptyState icon={Inbox} title={t('noData.title')}>
      {t('noData.hint')}
    </EmptyState>
  );

  if (data !== undefined) return isEmpty?.(data) ? noData : children(data);
  if (!error || query.isFetching) return skeleton ?? <Skeleton lines={6} label={t('loading')} />;
  if (error instanceof ApiError && error.status === 404) return noData;
  return <Failure error={error} onRetry={() => void query.refetch()} />;
}
