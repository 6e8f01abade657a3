import { useAuth } from '#services/account/account';
import { api } from '#services/api/client';
import { invalidate } from '#services/api/query-client';
import { Form } from '#services/forms/Form';
import { TextField } from '#services/forms/TextField';
import { links } from '#routes/links';
import type { Schemas } from '@parapet/api-contract';
import { Checkbox } from '@parapet/ui/controls/Checkbox';
import { Notice } from '@parapet/ui/states/Notice';
import { RadioGroup } from '@parapet/ui/controls/RadioGroup';
import { Switch } from '@parapet/ui/controls/Switch';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { Choices } from '#services/forms/Choices';
import { PolicyPage } from './PolicyPage';

const PATH = '/ui/ext/v1/data-policies/{id}';
const ACTIONS = ['log', 'warn', 'block'] as const;
const CHANNELS = ['web', 'email', 'removable', 'share'] as const;

function Settings({ policy: { id, settings, version } }: { policy: Schemas['DataPolicy'] }) {
  const { t } = useTranslation('policies');
  const form = useForm({ defaultValues: settings });
  const enabled = form.register('enabled');
  const action = form.register('action');
  const channels = form.register('channels', { required: true });
  const save = api.useMutation('put', PATH, {
    onSuccess: () => invalidate(PATH, '/public/ddr/lineage/node-info', '/ui/ext/v1/data-lineage'),
  });
  function nameOf(value: string) {
    const chosen = ACTIONS.find((each) => each === value);
    return chosen ? t(`data.${chosen}`) : value;
  }

  return (
    <Form
      form={form}
      readOnly={useAuth().rights.console !== 1}
      draft={`data policy ${id}`}
      saved={{ values: settings, version, refresh: () => invalidate(PATH), nameOf }}
      onSave={(values, { version, headers }) =>
        save.mutateAsync({ params: { path: { id } }, body: { ...values, version }, headers })
      }
    >
      <TextField control={form.control} name="name" label={t('name')} />
      <Switch label={t('enabled')} {...enabled} />
      <RadioGroup
        label={t('data.action')}
        options={ACTIONS.map((value) => ({
          value,
          label: t(`data.${value}`),
          hint: t(`data.${value}Hint`),
        }))}
        {...action}
      />
      <Choices label={t('data.channels')}>
        {CHANNELS.map((value) => (
          <Checkbox key={value} label={t(`data.${value}`)} value={value} {...channels} />
        ))}
      </Choices>
      {form.formState.errors.channels && <Notice tone="error">{t('data.noChannel')}</Notice>}
    </Form>
  );
}

export function DataPolicyPage({ id }: { id: string }) {
  const query = api.queryOptions('get', PATH, { params: { path: { id } } });
  return <PolicyPage kind="data" query={query} listLink={links.dataPolicy()} form={Settings} />;
}
