import { isPlainWebUrl } from '@parapet/domain/simulations/archives';
import { Muted } from '@parapet/ui/content/Muted';
import { Skeleton } from '@parapet/ui/states/Skeleton';
import { Step } from '@parapet/ui/content/Steps';
import { useTranslation } from 'react-i18next';
import { useHasExtension } from '#services/account/account';
import { api } from '#services/api/client';
import { ALERT_NAMES } from '../alert-names';
import { Copyable } from '../Copyable';
import { Guide } from '../Guide';
import { LoadFailure } from '../LoadFailure';
import { RENEWED_LINKS } from '../scripts/useDownloads';

function TestCommand() {
  const { t } = useTranslation(['simulator', 'common']);
  const test = api.useQuery('get', '/ui/ext/v1/simulations/sensor-test', undefined, RENEWED_LINKS);
  if (test.isPending) return <Skeleton height={64} label={t('common:loading')} />;
  if (test.isError) return <LoadFailure title={t('sensor.failed')} query={test} />;
  if (!isPlainWebUrl(test.data.url)) return <Muted>{t('script.noLink')}</Muted>;
  const command = `curl --fail --request POST "${test.data.url}"`;
  return <Copyable name={t('command')} text={command} label={t('copyCommand')} />;
}

export function SensorPage() {
  const { t } = useTranslation('simulator');
  const hasTestAddress = useHasExtension('sensorSimulation');
  return (
    <Guide
      title={t('sensor.title')}
      description={t('sensor.description')}
      alerts={[ALERT_NAMES.sensor]}
      notes={[t('sensor.noteData'), ...(hasTestAddress ? [t('sensor.note')] : [])]}
    >
      <Step text={t('sensor.stepChoose')} />
      {hasTestAddress ? (
        <Step text={t('sensor.stepRun')}>
          <TestCommand />
        </Step>
      ) : (
        <Step text={t('sensor.stepManual')} />
      )}
    </Guide>
  );
}
