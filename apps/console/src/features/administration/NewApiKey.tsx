import { api } from '#services/api/client';
import { invalidate } from '#services/api/query-client';
import { FormDialog } from '#services/forms/FormDialog';
import { TextField } from '#services/forms/TextField';
import type { NewRowProps } from '#services/lists/AddButton';
import { RoleField } from '#services/team/RoleField';
import { CodeBlock } from '@parapet/ui/content/CodeBlock';
import { Mono } from '@parapet/ui/content/Mono';
import { Muted } from '@parapet/ui/content/Muted';
import { Button } from '@parapet/ui/controls/Button';
import { CopyButton } from '@parapet/ui/controls/CopyButton';
import { Field } from '@parapet/ui/controls/Field';
import { Select } from '@parapet/ui/controls/Select';
import { Modal } from '@parapet/ui/layers/Modal';
import { Stack } from '@parapet/ui/layout/Stack';
import { Notice } from '@parapet/ui/states/Notice';
import { useController, useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';

export const KEYS = '/ui/ext/v1/api-keys';
export const refreshKeys = () => invalidate(KEYS);

const NEVER = 'never';
const DAYS = [30, 90, 365];

function Secret({
  secret,
  header,
  onClose,
}: Record<'secret' | 'header', string> & { onClose: () => void }) {
  const { t } = useTranslation(['administration', 'common']);
  const copy = (
    <CopyButton text={secret} label={t('common:copy')} copiedLabel={t('common:copied')} />
  );
  const done = (
    <Button variant="primary" onClick={onClose}>
      {t('keys.stored')}
    </Button>
  );
  return (
    <Modal
      title={t('keys.created')}
      width={660}
      onClose={onClose}
      closeLabel={t('common:close')}
      footer={done}
    >
      <Stack gap={12}>
        <Notice tone="warning">{t('keys.once')}</Notice>
        <CodeBlock label={t('keys.secret')} actions={copy}>
          {secret}
        </CodeBlock>
        <Muted>
          {t('keys.header')} <Mono>{header}</Mono>
        </Muted>
      </Stack>
    </Modal>
  );
}

export function NewApiKey(dialog: NewRowProps) {
  const { t } = useTranslation('administration');
  const form = useForm({ defaultValues: { name: '', roleId: 'ingest', days: NEVER } });
  const { field: lifetime } = useController({ control: form.control, name: 'days' });
  // The secret must leave the cache with the dialog.
  const create = api.useMutation('post', KEYS, { onSuccess: refreshKeys, gcTime: 0 });

  if (create.data) {
    const isIngest = create.variables.body.roleId === 'ingest';
    const header = isIngest ? 'Authorization: Bearer …' : 'x-session-token: …';
    return <Secret secret={create.data.secret} header={header} onClose={dialog.onClose} />;
  }
  return (
    <FormDialog
      {...dialog}
      width={540}
      form={form}
      saveLabel={t('keys.create')}
      savedMessage={null}
      onSaved={undefined}
      onSave={({ name, roleId, days }, { headers }) =>
        create.mutateAsync({
          body: { name, roleId, days: days === NEVER ? undefined : Number(days) },
          headers,
        })
      }
    >
      <TextField
        control={form.control}
        name="name"
        label={t('name')}
        hint={t('keys.nameHint')}
        data-autofocus
      />
      <RoleField forKey />
      <Field label={t('expires')}>
        <Select
          options={[
            { value: NEVER, label: t('keys.never') },
            ...DAYS.map((count) => ({
              value: `${count}`,
              label: t('keys.inDays', { days: count }),
            })),
          ]}
          {...lifetime}
        />
      </Field>
    </FormDialog>
  );
}
