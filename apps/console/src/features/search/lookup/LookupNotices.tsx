import { describeError, traceLine } from '#services/errors/describe-error';
import { LOOKUP_LIMITS } from '@parapet/domain/indicators/indicator';
import { Button } from '@parapet/ui/controls/Button';
import { Notice } from '@parapet/ui/states/Notice';
import { useTranslation } from 'react-i18next';
import type { LookUp } from './useLookUp';

/** Why the last text gave no lookup. */
export function LookupNotices({ run, retry }: Pick<LookUp, 'run' | 'retry'>) {
  const { t } = useTranslation(['search', 'common']);
  const { data, error, variables } = run;
  if (error) {
    const actions = <Button onClick={retry}>{t('common:retry')}</Button>;
    return (
      <Notice tone="error" title={t('lookup.failed')} actions={actions}>
        {describeError(error)} {traceLine(error)}
      </Notice>
    );
  }
  if (!data?.problem) return null;
  const files = typeof variables?.source === 'object' ? variables.source : undefined;
  return (
    <Notice
      tone="error"
      title={t(`lookup.${data.problem}.title`, { limit: LOOKUP_LIMITS.indicators })}
    >
      {files && `${files.map(({ name }) => name).join(', ')}: `}
      {t(`lookup.${data.problem}.hint`)}
    </Notice>
  );
}
