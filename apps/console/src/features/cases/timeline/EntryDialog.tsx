import { api } from '#services/api/client';
import { LongTextField } from '#services/cases/LongTextField';
import { FormDialog } from '#services/forms/FormDialog';
import type { Schemas } from '@parapet/api-contract';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { begunOn, savedFields, SHOWN } from '../case-data';
import { TimeField } from '../parts/TimeField';
import { useTypedTime } from '../parts/useTypedTime';

interface EntryDialogProps {
  caseId: string;
  /** Absent for a new one. */
  entry?: Schemas['CaseEntry'];
  onClose: () => void;
}

export function EntryDialog({ caseId: id, entry, onClose }: EntryDialogProps) {
  const { t } = useTranslation('cases');
  const { write, timeOf } = useTypedTime();
  const present = { when: write(entry?.time), text: entry?.text ?? '' };
  const form = useForm({ defaultValues: present });
  const add = api.useMutation('post', '/ui/ext/v1/cases/{id}/entries', SHOWN);
  const save = api.useMutation('patch', '/ui/ext/v1/cases/{id}/entries/{itemId}', SHOWN);
  // The form sends only a time that it could read.
  const fieldsOf = ({ when, text }: typeof present) => ({
    time: timeOf(when) as number,
    text: text.trim(),
  });

  return (
    <FormDialog
      title={t(entry ? 'entry.edit' : 'entry.add')}
      width={560}
      form={form}
      draft={`entry ${id} ${entry?.id ?? ''}`}
      saved={entry && savedFields(present)}
      savedMessage={t('entry.saved')}
      onClose={onClose}
      onSave={(values, { version, headers }) => {
        const body = fieldsOf(values);
        if (!entry) return add.mutateAsync({ params: { path: { id } }, body, headers });
        const was = fieldsOf(begunOn(values, version));
        return save.mutateAsync({
          params: { path: { id, itemId: entry.id } },
          body: { ...body, was },
          headers,
        });
      }}
    >
      <TimeField control={form.control} name="when" label={t('entry.when')} />
      <LongTextField
        control={form.control}
        name="text"
        label={t('entry.what')}
        hint={t('entry.hint')}
        limit={10_000}
        rows={4}
      />
    </FormDialog>
  );
}
