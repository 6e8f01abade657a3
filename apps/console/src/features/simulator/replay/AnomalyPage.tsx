import {
  ANOMALY_FIELDS,
  ANOMALY_USE_CASES,
  anomalyRequest,
} from '@parapet/domain/simulations/anomalies';
import { useTranslation } from 'react-i18next';
import { api } from '#services/api/client';
import { ALERT_NAMES } from '../alert-names';
import { Guide } from '../Guide';
import { outcomeToasts, ANOMALY_REFUSALS } from '../outcomes';
import { useDraft } from './draft';
import { ReplaySteps } from './ReplaySteps';
import type { Appliances } from './useAppliances';

export function AnomalyPage({ appliances }: { appliances: Appliances }) {
  const { t } = useTranslation('simulator');
  const useCase = useDraft((draft) => draft.anomaly);
  const trigger = api.useMutation(
    'post',
    '/ui/ani/dms/api/v1/trigger_anomaly_simulation',
    outcomeToasts(ANOMALY_REFUSALS),
  );

  const fields = ANOMALY_FIELDS[useCase].map((field, number, all) => {
    const server = all.length > 2 ? t('anomaly.numberedServer', { number }) : t('anomaly.server');
    return { ...field, label: field.name === 'client_ip' ? t('anomaly.client') : server };
  });

  return (
    <Guide
      title={t(`anomaly.${useCase}.name`)}
      description={t(`anomaly.${useCase}.description`)}
      alerts={[ALERT_NAMES[useCase]]}
      notes={[t('anomaly.noteDays'), t('anomaly.noteReplay')]}
    >
      <ReplaySteps
        scenarios={ANOMALY_USE_CASES.map((value) => ({ value, label: t(`anomaly.${value}.name`) }))}
        onScenario={(anomaly) => useDraft.setState({ anomaly })}
        useCase={useCase}
        fields={fields}
        appliances={appliances}
        list="behavior_anomaly_device_list"
        busy={trigger.isPending}
        onRun={(device, typed) => trigger.mutate({ body: anomalyRequest(useCase, device, typed) })}
      />
    </Guide>
  );
}
