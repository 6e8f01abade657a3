import { api } from '#services/api/client';
import { LongTextField } from '#services/cases/LongTextField';
import { FormDialog } from '#services/forms/FormDialog';
import type { Schemas } from '@parapet/api-contract';
import { revealControls } from '@parapet/domain/events/reveal-controls';
import { Checkbox } from '@parapet/ui/controls/Checkbox';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { begunOn, savedFields, SHOWN } from '../case-data';
import styles from '../cases.module.css';

interface ObjectDialogProps {
  caseId: string;
  kept: Schemas['CaseObject'];
  onClose: () => void;
}

export function ObjectDialog({ caseId, kept, onClose }: ObjectDialogProps) {
  const { t } = useTranslation(['cases', 'toCase']);
  const { id, object, comment, indicator } = kept;
  const form = useForm({ defaultValues: { comment, indicator } });
  const mark = form.register('indicator');
  const save = api.useMutation('patch', '/ui/ext/v1/cases/{id}/objects/{itemId}', SHOWN);
  return (
    <FormDialog
      title={t('objects.edit')}
      form={form}
      draft={`case object ${caseId} ${id}`}
      saved={savedFields({ comment, indicator })}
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
      <p className={styles.prose}>{revealControls(object.name)}</p>
      <LongTextField
        data-autofocus
        control={form.control}
        name="comment"
        label={t('toCase:comment')}
        limit={2000}
        optional
      />
      <Checkbox label={t('toCase:indicator')} {...mark} />
    </FormDialog>
  );
}
