import { describeError } from '#services/errors/describe-error';
import { Button } from '@parapet/ui/controls/Button';
import { Notice } from '@parapet/ui/states/Notice';
import { useTranslation } from 'react-i18next';

interface StaleProps {
  query: { error: unknown; refetch: () => unknown };
  title: string;
}

/** Says that the last attempt to bring a page up to date failed. */
export function Stale({ query, title }: StaleProps) {
  const { t } = useTranslation();
  if (!query.error) return null;
  const retry = (
    <Button size="small" onClick={() => void query.refetch()}>
      {t('retry')}
    </Button>
  );
  return (
    <Notice tone="warning" title={title} actions={retry}>
      {describeError(query.error)}
    </Notice>
  );
}
