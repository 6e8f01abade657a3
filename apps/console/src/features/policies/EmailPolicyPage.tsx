import { useAuth } from '#services/account/account';
import { api } from '#services/api/client';
import { invalidate } from '#services/api/query-client';
import { Form } from '#services/forms/Form';
import { TextField } from '#services/forms/TextField';
import { links } from '#routes/links';
import type { Schemas } from '@parapet/api-contract';
import { Checkbox } from '@parapet/ui/controls/Checkbox';
import { Grid } from '@parapet/ui/layout/Grid';
import { Switch } from '@parapet/ui/controls/Switch';
import { Controller, useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { Choices } from '#services/forms/Choices';
import { PolicyPage } from './PolicyPage';

const PATH = '/ui/ext/v1/email-policies/{id}';

function Settings({ policy: { id, settings, version } }: { policy: Schemas['EmailPolicy'] }) {
  const { t } = useTranslation(['policies', 'objects']);
  const form = useForm({ defaultValues: settings });
  const enabled = form.register('enabled');
  const save = api.useMutation('put', PATH, {
    onSuccess: () => invalidate(PATH, '/public/svp/v2/object/useraccount/query'),
  });

  return (
    <Form
      form={form}
      readOnly={useAuth().rights.console !== 1}
      draft={`email policy ${id}`}
      saved={{ values: settings, version, refresh: () => invalidate(PATH) }}
      onSave={(values, { version, headers }) =>
        save.mutateAsync({ params: { path: { id } }, body: { ...values, version }, headers })
      }
    >
      <TextField control={form.control} name="name" label={t('name')} />
      <Switch label={t('enabled')} {...enabled} />
      {settings.features && (
        <Grid min={200} gap={20}>
          {settings.features.map((group, groupIndex) => (
            <Choices key={group.name} label={t(`objects:policy.group.${group.name}`)}>
              {group.features.map(({ name }, index) => (
                <Controller
                  key={name}
                  control={form.control}
                  name={`features.${groupIndex}.features.${index}.status`}
                  render={({ field }) => (
                    <Checkbox
                      label={t(`objects:policy.feature.${name}`)}
                      checked={field.value !== 'disabled'}
                      onChange={({ target }) =>
                        field.onChange(target.checked ? 'enabled' : 'disabled')
                      }
                    />
                  )}
                />
              ))}
            </Choices>
          ))}
        </Grid>
      )}
    </Form>
  );
}

export function EmailPolicyPage({ id }: { id: string }) {
  const query = api.queryOptions('get', PATH, { params: { path: { id } } });
  return <PolicyPage kind="email" query={query} listLink={links.emailPolicy()} form={Settings} />;
}
