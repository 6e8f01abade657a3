import { isUnanswered } from '#services/api/retry-keys';
import { describeError, traceLine } from '#services/errors/describe-error';
import { Button } from '@parapet/ui/controls/Button';
import { Notice } from '@parapet/ui/states/Notice';
import { use } from 'react';
import { useTranslation } from 'react-i18next';
import { DeskContext, useDesk, type Miss } from '../desk';
import { workAt } from '../desk-work';
import styles from '../work.module.css';

/** Each change of one alert that was not saved stays here until the user has dealt with it. */
export function Misses() {
  const { t } = useTranslation(['queue', 'workbench', 'common']);
  const desk = use(DeskContext);
  const misses = useDesk((state) => state.misses);
  if (misses.length === 0) return null;

  const drop = (some: readonly Miss[]) =>
    desk.setState((state) => ({ misses: state.misses.filter((miss) => !some.includes(miss)) }));
  const retriable = misses.filter(({ retry }) => retry);
  function retryAll() {
    drop(retriable);
    for (const { retry } of retriable) retry?.();
  }
  function review(miss: Miss) {
    drop([miss]);
    workAt(desk).returnTo(miss.alert);
    workAt(desk).setReason(miss.alert.id, miss.change.reason);
  }
  const why = ({ cause, error }: Miss) =>
    cause === 'failed' ? `${describeError(error)} ${traceLine(error)}` : t(`missed.${cause}`);
  const isUnsure = misses.some(({ error }) => isUnanswered(error));

  return (
    <Notice
      tone="error"
      title={t(isUnsure ? 'missed.unsure' : 'missed.title', { count: misses.length })}
      actions={
        retriable.length > 0 && (
          <Button size="small" onClick={retryAll}>
            {t('common:retry')}
          </Button>
        )
      }
      onDismiss={() => drop(misses)}
      dismissLabel={t('common:dismiss')}
    >
      <ul className={styles.misses}>
        {misses.map((miss, index) => {
          const { alert, change, cause } = miss;
          const what = change.verdict ? t(`workbench:verdict.${change.verdict}`) : t('take');
          return (
            <li key={index}>
              {`${alert.id} ${alert.name} (${what}): ${why(miss)} `}
              {(cause === 'outdated' || cause === 'grown') && (
                <Button variant="link" onClick={() => review(miss)}>
                  {t('missed.review')}
                </Button>
              )}
            </li>
          );
        })}
      </ul>
    </Notice>
  );
}
