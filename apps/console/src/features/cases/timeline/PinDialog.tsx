import { api } from '#services/api/client';
import { LongTextField } from '#services/cases/LongTextField';
import { FormDialog } from '#services/forms/FormDialog';
import type { Schemas } from '@parapet/api-contract';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { begunOn, savedFields, SHOWN } from '../case-data';

interface PinDialogProps {
  caseId: string;
  pin: Schemas['CasePin'];
  onClose: () => void;
}

export function PinDialog({ caseId, pin: { id, comment }, onClose }: PinDialogProps) {
  const { t } = useTranslation(['cases', 'toCase']);
  const form = useForm({ defaultValues: { comment } });
  const save = api.useMutation('patch', '/ui/ext/v1/cases/{id}/pins/{itemId}', SHOWN);
  return (
    <FormDialog
      title={t('pin.edit')}
      form={form}
      draft={`pin ${caseId} ${id}`}
      saved={savedFields({ comment })}
      savedMessage={null}
      onClose={onClose}
      onSave={(values, { version, headers }) =>
        save.mutateAsync({
          params: { path: { id: caseId, itemId: id } },
          body: { ...values, was: begunOn(values, version) },
          headers,
        })
      }
    >
      <LongTextField
        data-autofocus
        control={form.control}
        name="comment"
        label={t('toCase:comment')}
        limit={2000}
        optional
      />
    </FormDialog>
  );
}
