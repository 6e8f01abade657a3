import type { Schemas } from '@parapet/api-contract';
import i18next from 'i18next';
import type { Done } from './desk';

type Result = Schemas['TriageResult'];

export const HINDRANCES = ['outdated', 'grown', 'gone'] as const;

/** Accounts for every alert that was selected. */
export function describeResult(
  result: Result,
  action: 'closed' | 'assigned' | 'changed' | 'undone',
): Done {
  const causes = (['unchanged', ...HINDRANCES] as const).filter((cause) => result[cause] > 0);
  const total = causes.reduce((sum, cause) => sum + result[cause], result.changed);
  const done = i18next.t(`queue:done.${action}`, { count: result.changed });
  return {
    title: total > result.changed ? i18next.t('queue:done.some', { done, total }) : done,
    detail: causes
      .map((cause) => i18next.t(`queue:left.${cause}`, { count: result[cause] }))
      .join(' '),
    isPartial: HINDRANCES.some((cause) => result[cause] > 0),
  };
}
