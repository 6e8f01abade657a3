import { useFormContext } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { TextField } from '#services/forms/TextField';

export const NO_PASSWORD = { password: '', repeated: '' };

/** Past the platform's limit, so that a long one is refused and not cut short unseen. */
export const SECRET = { type: 'password', maxLength: 4096 };

/** A new password, typed twice, in a `Form` that keeps no draft. */
export function PasswordFields({ label, focus }: { label?: string; focus?: boolean }) {
  const { t } = useTranslation('team');
  const { control, getValues } = useFormContext<typeof NO_PASSWORD>();
  const input = { ...SECRET, control, autoComplete: 'new-password' };
  const differs = () => getValues('password') !== getValues('repeated');
  return (
    <>
      <TextField
        {...input}
        name="password"
        label={label ?? t('password.new')}
        hint={t('password.hint')}
        data-autofocus={focus}
      />
      <TextField
        {...input}
        name="repeated"
        label={t('password.repeat')}
        check={() => (differs() ? t('password.differs') : undefined)}
      />
    </>
  );
}
