import { api } from '#services/api/client';
import { Form, SaveButton } from '#services/forms/Form';
import { TextField } from '#services/forms/TextField';
import { NO_PASSWORD, PasswordFields, SECRET } from '#services/team/PasswordFields';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';

const EMPTY = { currentPassword: '', ...NO_PASSWORD };

export function PasswordForm() {
  const { t } = useTranslation('team');
  const form = useForm({ defaultValues: EMPTY });
  const change = api.useMutation('put', '/ui/ext/v1/settings/password', { gcTime: 0 });
  return (
    <Form
      form={form}
      onSave={({ currentPassword, password }) =>
        change.mutateAsync({ body: { currentPassword, password } })
      }
      onSaved={() => form.reset(EMPTY)}
      savedMessage={t('password.changed')}
      buttons={<SaveButton>{t('password.change')}</SaveButton>}
    >
      <TextField
        {...SECRET}
        control={form.control}
        name="currentPassword"
        label={t('password.current')}
        autoComplete="current-password"
      />
      <PasswordFields />
    </Form>
  );
}
