import { links } from '#routes/links';
import { api } from '#services/api/client';
import { LongTextField } from '#services/cases/LongTextField';
import { FormDialog } from '#services/forms/FormDialog';
import { TextField } from '#services/forms/TextField';
import type { NewRowProps } from '#services/lists/AddButton';
import { useNavigate } from '#services/navigation/navigate';
import { useRef } from 'react';
import { useForm, type Control } from 'react-hook-form';
import { useTranslation } from 'react-i18next';

export function DetailFields({
  control,
}: {
  control: Control<{ name: string; description: string }>;
}) {
  const { t } = useTranslation('cases');
  return (
    <>
      <TextField data-autofocus control={control} name="name" label={t('name')} maxLength={200} />
      <LongTextField
        control={control}
        name="description"
        label={t('description')}
        limit={10_000}
        rows={5}
        optional
      />
    </>
  );
}

export function NewCase({ title, onClose }: NewRowProps) {
  const { t } = useTranslation('cases');
  const navigate = useNavigate();
  const form = useForm({ defaultValues: { name: '', description: '' } });
  const create = api.useMutation('post', '/ui/ext/v1/cases');
  const opened = useRef('');
  return (
    <FormDialog
      title={title}
      width={560}
      form={form}
      draft="new case"
      saveLabel={t('create')}
      savedMessage={null}
      onClose={onClose}
      onSave={async (body, { headers }) => {
        opened.current = (await create.mutateAsync({ body, headers })).id;
      }}
      onSaved={() => void navigate(links.case(opened.current), { replace: true })}
    >
      <DetailFields control={form.control} />
    </FormDialog>
  );
}
