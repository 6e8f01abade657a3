import { ApiError } from '@parapet/api-contract';
import { Notice } from '@parapet/ui/states/Notice';
import { useTranslation } from 'react-i18next';
import { describeError, traceLine } from '#services/errors/describe-error';

/** Why nothing was saved. A refusal is given in the platform's own words. */
export function SaveFailure({ error, title }: { error: unknown; title?: string }) {
  const { t } = useTranslation();
  const isRefusal = error instanceof ApiError && [400, 404, 409].includes(error.status);
  return (
    <Notice tone="error" title={title ?? t('form.failed')}>
      {isRefusal ? error.message : describeError(error)} {traceLine(error)}
    </Notice>
  );
}
