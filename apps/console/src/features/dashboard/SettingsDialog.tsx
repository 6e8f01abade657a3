import { useAuth } from '#services/account/account';
import { api } from '#services/api/client';
import { Loaded } from '#services/api/Loaded';
import { invalidate, queryClient } from '#services/api/query-client';
import { toastError } from '#services/overlays/toasts';
import { FormDialog } from '#services/forms/FormDialog';
import type { Schemas } from '@parapet/api-contract';
import { useController, useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { CreditFields, SourceFields } from './SettingsFields';

interface SettingsDialogProps {
  /** The query parameter that opens it. */
  name: 'creditsettings' | 'configData';
  onClose: () => void;
}

/** The part of the settings that the dialog changes, as the platform holds it. */
function savedPart(name: SettingsDialogProps['name'], settings: Schemas['RiskSettings']) {
  const { version, creditsAllocated } = settings;
  const sources = settings.sources.filter(({ enabled }) => enabled).map(({ kind }) => kind);
  const change: Schemas['RiskSettingsChange'] =
    name === 'configData' ? { sources } : { creditsAllocated };
  return { values: { change }, version, refresh: () => invalidate('/ui/ext/v1/risk-settings') };
}

export function SettingsDialog({ name, onClose }: SettingsDialogProps) {
  const { t } = useTranslation('dashboard');
  const mayChange = useAuth().rights.rigen?.setting === 1;
  const settings = api.useQuery('get', '/ui/ext/v1/risk-settings');
  const form = useForm<{ change: Schemas['RiskSettingsChange'] }>({
    defaultValues: { change: {} },
  });
  const { value: change, onChange } = useController({
    control: form.control,
    name: 'change',
  }).field;
  const save = api.useMutation('patch', '/ui/ext/v1/risk-settings', {
    // Scores, credits, banners and the account's licence all follow from these settings.
    onSuccess: () => queryClient.invalidateQueries(),
  });
  const Fields = name === 'configData' ? SourceFields : CreditFields;

  return (
    <FormDialog
      title={t(`${name}.title`)}
      width={560}
      onClose={onClose}
      form={form}
      readOnly={!mayChange}
      canSave={form.formState.isDirty && change.sources?.length !== 0}
      saved={settings.data && savedPart(name, settings.data)}
      onSave={(values, { version }) => save.mutateAsync({ body: { ...values.change, version } })}
      savedMessage={t(`${name}.saved`)}
      onError={toastError}
    >
      <Loaded query={settings}>
        {(saved) => (
          <>
            <p>{t(`${name}.intro`)}</p>
            <Fields saved={saved} change={change} onChange={onChange} />
          </>
        )}
      </Loaded>
    </FormDialog>
  );
}
