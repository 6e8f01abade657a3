import { api } from '#services/api/client';
import { invalidate } from '#services/api/query-client';
import { FormDialog } from '#services/forms/FormDialog';
import { TextField } from '#services/forms/TextField';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { useHunt } from '../useHunt';

export const SAVED_HUNTS = '/ui/ext/v1/saved-hunts';

export function SaveHunt({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation('hunt', { keyPrefix: 'saved' });
  const { q, columns, by, rarest } = useHunt();
  const form = useForm({ defaultValues: { name: '' } });
  const save = api.useMutation('post', SAVED_HUNTS, { onSuccess: () => invalidate(SAVED_HUNTS) });
  return (
    <FormDialog
      title={t('save')}
      form={form}
      draft="saved hunt"
      onClose={onClose}
      onSave={({ name }, { headers }) =>
        save.mutateAsync({ body: { name, q, columns, by, rarest }, headers })
      }
    >
      <TextField
        control={form.control}
        name="name"
        label={t('name')}
        hint={t('hint')}
        maxLength={100}
        data-autofocus
      />
    </FormDialog>
  );
}
