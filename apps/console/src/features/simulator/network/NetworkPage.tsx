import { MINIMUM_SMS_VERSION as version, networkButton } from '@parapet/domain/simulations/network';
import { DescriptionList } from '@parapet/ui/content/DescriptionList';
import { Mono } from '@parapet/ui/content/Mono';
import { Step } from '@parapet/ui/content/Steps';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { DASH } from '#services/time/formats';
import { ALERT_NAMES } from '../alert-names';
import { Guide } from '../Guide';
import { LoadFailure } from '../LoadFailure';
import { RunButton } from '../RunButton';
import type { NetworkTask } from './useNetworkTask';

/** By this computer's clock, which is the one that stamps an answer's arrival. */
function useSecondsSince(time: number) {
  const [current, setCurrent] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setCurrent(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return (current - time) / 1000;
}

export function NetworkPage({ task }: { task: NetworkTask }) {
  const { t } = useTranslation('simulator');
  const { query, status = {}, running, ownRun } = task;
  const ageSeconds = useSecondsSince(query.dataUpdatedAt);
  const button = running
    ? { state: 'running' as const }
    : networkButton(status, { ageSeconds, ownRun });

  function explain() {
    if (button.state === 'ready' || !query.data) return undefined;
    if (button.state !== 'locked') return t(`network.${button.state}`, { version });
    return t('network.locked', { minutes: Math.ceil(button.secondsLeft / 60) });
  }

  return (
    <Guide
      title={t('network.title')}
      description={t('network.description')}
      alerts={[ALERT_NAMES.network]}
      notes={[t('network.noteVersion', { version }), t('network.noteLock')]}
    >
      <Step text={t('network.stepCheck')}>
        <LoadFailure title={t('network.failed')} query={query} />
        <DescriptionList
          items={[
            { label: t('network.name'), value: status.smsName || DASH },
            { label: t('network.address'), value: <Mono>{status.smsIP || DASH}</Mono> },
            { label: t('network.version'), value: status.smsVersion || DASH },
          ]}
        />
      </Step>
      <Step text={t('network.stepRun')}>
        <RunButton
          onRun={task.run}
          busy={running || query.isLoading}
          disabled={button.state !== 'ready' && button.state !== 'running'}
          explanation={explain()}
        />
      </Step>
    </Guide>
  );
}
