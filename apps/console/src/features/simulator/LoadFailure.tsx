import { Button } from '@parapet/ui/controls/Button';
import { Notice } from '@parapet/ui/states/Notice';
import { useTranslation } from 'react-i18next';
import { describeError } from '#services/errors/describe-error';

interface LoadFailureProps {
  title: string;
  query: { error: unknown; isFetching: boolean; refetch: () => unknown };
}

/** Says what a step is missing, in the room of a step. */
export function LoadFailure({ title, query }: LoadFailureProps) {
  const { t } = useTranslation();
  if (!query.error) return null;
  const retry = (
    <Button size="small" busy={query.isFetching} onClick={() => void query.refetch()}>
      {t('retry')}
    </Button>
  );
  return (
    <Notice tone="error" title={title} actions={retry}>
      {describeError(query.error)}
    </Notice>
  );
}
