import { api } from '#services/api/client';
import { FormDialog } from '#services/forms/FormDialog';
import { TextField } from '#services/forms/TextField';
import type { NewRowProps } from '#services/lists/AddButton';
import { NO_PASSWORD, PasswordFields } from '#services/team/PasswordFields';
import { RoleField } from '#services/team/RoleField';
import { Notice } from '@parapet/ui/states/Notice';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { ACCOUNTS, refreshAccounts } from './account-list';

export function NewAccount(dialog: NewRowProps) {
  const { t } = useTranslation('accounts');
  const form = useForm({ defaultValues: { name: '', email: '', roleId: '', ...NO_PASSWORD } });
  const any = api.useQuery('get', ACCOUNTS, { params: { query: { limit: 1 } } });
  const add = api.useMutation('post', ACCOUNTS, { onSuccess: refreshAccounts, gcTime: 0 });
  return (
    <FormDialog
      {...dialog}
      width={540}
      form={form}
      saveLabel={t('add.save')}
      savedMessage={t('add.done')}
      onSave={({ name, email, roleId, password }, { headers }) =>
        add.mutateAsync({
          body: { name, email: email.trim() || undefined, roleId, password },
          headers,
        })
      }
    >
      {any.data?.total === 0 && <Notice tone="info">{t('add.first')}</Notice>}
      <TextField
        control={form.control}
        name="name"
        label={t('name')}
        hint={t('add.nameHint')}
        data-autofocus
      />
      <TextField control={form.control} name="email" label={t('email')} maxLength={254} optional />
      <RoleField />
      <PasswordFields label={t('signIn.password')} />
    </FormDialog>
  );
}
