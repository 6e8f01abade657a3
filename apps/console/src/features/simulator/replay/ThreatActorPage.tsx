import {
  recentRunOf,
  THREAT_ACTOR_USE_CASES,
  THREAT_ACTORS,
  threatActorRequest,
} from '@parapet/domain/simulations/threat-actors';
import { Badge } from '@parapet/ui/content/Badge';
import { Inline } from '@parapet/ui/layout/Inline';
import { Notice } from '@parapet/ui/states/Notice';
import { Stack } from '@parapet/ui/layout/Stack';
import { useTranslation } from 'react-i18next';
import { api } from '#services/api/client';
import { useNow } from '#services/time/clock';
import { useFormat } from '#services/time/useFormat';
import { ALERT_NAMES, MODEL_NAMES } from '../alert-names';
import { AttackPath } from '../attack-path/AttackPath';
import { Guide } from '../Guide';
import { outcomeToasts, THREAT_ACTOR_REFUSALS } from '../outcomes';
import { useRuns } from '../runs/useRuns';
import { useDraft } from './draft';
import { ReplaySteps } from './ReplaySteps';
import type { Appliances } from './useAppliances';

export function ThreatActorPage({ appliances }: { appliances: Appliances }) {
  const { t } = useTranslation(['simulator', 'common']);
  const format = useFormat();
  const { threatActor: useCase, addresses, noticeDismissed } = useDraft();
  const trigger = api.useMutation(
    'post',
    '/ui/ani/dms/api/v1/trigger_threat_actor_simulation_attack',
    outcomeToasts(THREAT_ACTOR_REFUSALS),
  );
  const recent = recentRunOf(useCase, useRuns().data?.items ?? [], useNow());
  const { hosts, techniques } = THREAT_ACTORS[useCase];

  return (
    <Guide
      title={t(`actor.${useCase}.name`)}
      description={
        <Stack gap={8}>
          {t(`actor.${useCase}.description`)}
          <Inline gap={4} role="group" aria-label={t('actor.techniques')}>
            {techniques.map((id) => (
              <Badge key={id}>{id}</Badge>
            ))}
          </Inline>
        </Stack>
      }
      alerts={[ALERT_NAMES[useCase]]}
      expectedDetail={t('actor.models', {
        models: techniques.map((id) => MODEL_NAMES[id]).join(', '),
      })}
      notice={
        !noticeDismissed && (
          <Notice
            tone="warning"
            dismissLabel={t('common:dismiss')}
            onDismiss={() => useDraft.setState({ noticeDismissed: true })}
          >
            {t('actor.notice')}
          </Notice>
        )
      }
      notes={[t('actor.noteRepeat'), t('anomaly.noteReplay')]}
    >
      <ReplaySteps
        scenarios={THREAT_ACTOR_USE_CASES.map((value) => ({
          value,
          label: t(`actor.${value}.name`),
        }))}
        onScenario={(threatActor) => useDraft.setState({ threatActor })}
        useCase={useCase}
        fields={hosts.map((host) => ({ ...host, label: host.name }))}
        appliances={appliances}
        list="threat_actor_simulation_device_list"
        preview={<AttackPath key={useCase} useCase={useCase} typed={addresses[useCase] ?? {}} />}
        caution={recent && t('actor.ranRecently', { time: format.dateTime(recent.submittedAt) })}
        busy={trigger.isPending}
        onRun={(device, typed) =>
          trigger.mutate({ body: threatActorRequest(useCase, device, typed) })
        }
      />
    </Guide>
  );
}
