import { Failure } from '#services/errors/Failure';
import { Button } from '@parapet/ui/controls/Button';
import { EmptyState } from '@parapet/ui/states/EmptyState';
import { CircleSlash, PencilLine, RotateCw } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { isRefusal } from '#services/query/refusal';

/** A search that did not finish, which must never look like one that found nothing. */
export function NoResult({ error, onRetry }: { error: unknown; onRetry: () => void }) {
  const { t } = useTranslation('hunt');
  if (isRefusal(error)) {
    return (
      <EmptyState icon={PencilLine} title={t('refused.title')}>
        {t('refused.hint')}
      </EmptyState>
    );
  }
  if (error) return <Failure error={error} title={t('failed')} onRetry={onRetry} />;
  const again = (
    <Button icon={RotateCw} onClick={onRetry}>
      {t('cancelled.again')}
    </Button>
  );
  return (
    <EmptyState icon={CircleSlash} title={t('cancelled.title')} action={again}>
      {t('cancelled.hint')}
    </EmptyState>
  );
}
