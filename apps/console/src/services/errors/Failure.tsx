import { Button } from '@parapet/ui/controls/Button';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { RotateCw, TriangleAlert } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { describeError, traceLine } from './describe-error';

interface FailureProps {
  error: unknown;
  title?: string;
  onRetry: () => void;
}

export function Failure({ error, title, onRetry }: FailureProps) {
  const { t } = useTranslation();
  return (
    <EmptyState
      tone="error"
      icon={TriangleAlert}
      title={title ?? t('noData.failed')}
      action={
        <Button variant="secondary" icon={RotateCw} onClick={onRetry}>
          {t('retry')}
        </Button>
      }
    >
      {describeError(error)}
      <br />
      <small>{traceLine(error)}</small>
    </EmptyState>
  );
}
