import { Failure } from '#services/errors/Failure';
import { EventList } from '#services/events/EventList';
import { WhyButton } from '#services/rules/WhyButton';
import type { Schemas } from '@parapet/api-contract';
import { Muted } from '@parapet/ui/content/Muted';
import { Disclosure } from '@parapet/ui/layout/Disclosure';
import { Stack } from '@parapet/ui/layout/Stack';
import { Notice } from '@parapet/ui/states/Notice';
import { ProgressBar } from '@parapet/ui/states/ProgressBar';
import { useTranslation } from 'react-i18next';
import styles from './trial.module.css';
import { TrialSummary } from './TrialSummary';
import type { useTrial } from './useTrial';

export function Trial({ trial }: { trial: ReturnType<typeof useTrial> }) {
  const { t } = useTranslation('rules', { keyPrefix: 'trial' });
  const { tried, result, error, isRunning, wasCancelled, isOutdated } = trial;
  if (isRunning) {
    return (
      <Stack gap={8}>
        <Muted>{t('running')}</Muted>
        <ProgressBar label={t('running')} />
      </Stack>
    );
  }
  if (error) return <Failure error={error} onRetry={trial.start} />;
  if (!result || !tried) return <Muted>{t(wasCancelled ? 'cancelled' : 'hint')}</Muted>;

  const { items, nearest, matches } = result;
  const events = (label: string, why: string, shown: Schemas['AlertEvent'][], isOpen: boolean) =>
    shown.length > 0 && (
      <Disclosure title={label} defaultOpen={isOpen}>
        <div className={styles.events}>
          <EventList
            label={label}
            events={shown}
            action={(eventId) => (
              <WhyButton eventId={eventId} {...tried}>
                {why}
              </WhyButton>
            )}
          />
        </div>
      </Disclosure>
    );
  return (
    <Stack gap={10}>
      {isOutdated && <Notice tone="warning">{t('outdated')}</Notice>}
      <TrialSummary {...result} />
      {events(
        items.length < matches ? t('newest', { number: items.length }) : t('all'),
        t('why'),
        items,
        true,
      )}
      {events(t('nearest'), t('whyNot'), nearest, matches === 0)}
    </Stack>
  );
}
