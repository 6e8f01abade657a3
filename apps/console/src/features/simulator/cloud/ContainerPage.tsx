import { Field } from '@parapet/ui/controls/Field';
import { Select } from '@parapet/ui/controls/Select';
import { Step } from '@parapet/ui/content/Steps';
import { useTranslation } from 'react-i18next';
import { useHasExtension } from '#services/account/account';
import { api } from '#services/api/client';
import { ALERT_NAMES } from '../alert-names';
import { Guide } from '../Guide';
import { LoadFailure } from '../LoadFailure';
import { outcomeToasts } from '../outcomes';
import { useDraft } from '../replay/draft';
import { RunButton } from '../RunButton';

function ContainerSteps() {
  const { t } = useTranslation('simulator');
  const clusters = api.useQuery('get', '/ui/ext/v1/simulations/clusters');
  const trigger = api.useMutation('post', '/ui/ext/v1/simulations/container', outcomeToasts());
  const chosen = useDraft((draft) => draft.clusterId);
  const items = clusters.data?.items ?? [];
  const clusterId = (items.find(({ id }) => id === chosen) ?? items[0])?.id ?? '';
  return (
    <>
      <Step text={t('container.stepChoose')}>
        <LoadFailure title={t('container.failed')} query={clusters} />
        <Field label={t('container.cluster')}>
          <Select
            width={280}
            value={clusterId}
            options={items.map(({ id, name }) => ({ value: id, label: name }))}
            disabled={items.length === 0}
            onChange={({ target }) => useDraft.setState({ clusterId: target.value })}
          />
        </Field>
      </Step>
      <Step text={t('network.stepRun')}>
        <RunButton
          busy={trigger.isPending || clusters.isLoading}
          disabled={items.length === 0}
          explanation={clusters.isSuccess && items.length === 0 ? t('container.none') : undefined}
          onRun={() => trigger.mutate({ body: { clusterId } })}
        />
      </Step>
    </>
  );
}

export function ContainerPage() {
  const { t } = useTranslation('simulator');
  const isOffered = useHasExtension('containerSimulation');
  return (
    <Guide
      title={t('container.title')}
      description={t('container.description')}
      alerts={[ALERT_NAMES.container]}
      notes={[t('container.note')]}
    >
      {isOffered ? <ContainerSteps /> : <Step text={t('container.unavailable')} />}
    </Guide>
  );
}
