import { markerCommands } from '@parapet/domain/simulations/marker';
import { Muted } from '@parapet/ui/content/Muted';
import { Step } from '@parapet/ui/content/Steps';
import { useTranslation } from 'react-i18next';
import { api } from '#services/api/client';
import { Copyable } from '../Copyable';
import { Guide } from '../Guide';
import { MARKER_REFUSALS, outcomeToasts } from '../outcomes';
import { RunButton } from '../RunButton';
import { useRuns } from '../runs/useRuns';

const SYSTEMS = ['windows', 'linux'] as const;

export function MarkerPage() {
  const { t } = useTranslation('simulator');
  const start = api.useMutation(
    'post',
    '/ui/ext/v1/simulations/marker',
    outcomeToasts(MARKER_REFUSALS),
  );
  const runs = useRuns().data?.items ?? [];
  // After a reload, or when the answer was lost, the list still has the run.
  const run = start.data ?? runs.find(({ status, marker }) => marker && status === 'submitted');
  const commands = markerCommands(run?.marker);

  return (
    <Guide
      title={t('marker.title')}
      description={t('marker.description')}
      alerts={[]}
      expectedDetail={t('marker.expected')}
      notes={[t('marker.harmless'), t('marker.needsWindows'), t('marker.needsLinux')]}
    >
      <Step text={t('marker.stepStart')}>
        <RunButton busy={start.isPending} onRun={() => start.mutate({})} />
      </Step>
      <Step text={t('marker.stepRun')}>
        {commands ? (
          SYSTEMS.map((system) => (
            <div key={system}>
              <Muted small>{t(`marker.${system}`)}</Muted>
              <Copyable
                name={t(`marker.${system}`)}
                text={commands[system]}
                label={t('copyCommand')}
              />
            </div>
          ))
        ) : (
          <Muted>{t('marker.noRun')}</Muted>
        )}
      </Step>
    </Guide>
  );
}
