import { ApiError } from '@parapet/api-contract';
import { Notice } from '@parapet/ui/states/Notice';
import { useTranslation } from 'react-i18next';
import { isUnanswered } from '#services/api/retry-keys';
import { describeError, traceLine } from '#services/errors/describe-error';

/** Why nothing was saved. A refusal that names no cause as data is given in the platform's own words. */
export function SaveFailure({ error, title }: { error: unknown; title?: string }) {
  const { t } = useTranslation();
  const onlyWords =
    error instanceof ApiError && !error.causes?.length && [400, 409].includes(error.status);
  return (
    <Notice
      tone="error"
      title={isUnanswered(error) ? t('form.unsure') : (title ?? t('form.failed'))}
    >
      {onlyWords ? error.message : describeError(error)} {traceLine(error)}
    </Notice>
  );
}
