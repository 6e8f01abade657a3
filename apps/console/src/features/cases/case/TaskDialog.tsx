import { api } from '#services/api/client';
import { FormDialog } from '#services/forms/FormDialog';
import { TextField } from '#services/forms/TextField';
import type { Schemas } from '@parapet/api-contract';
import { Field } from '@parapet/ui/controls/Field';
import { Select } from '@parapet/ui/controls/Select';
import { useController, useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { begunOn, savedFields, SHOWN } from '../case-data';
import { TimeField } from '../parts/TimeField';
import { useOwnerOptions } from '../parts/useOwnerOptions';
import { useTypedTime } from '../parts/useTypedTime';

interface TaskDialogProps {
  caseId: string;
  task: Schemas['CaseTask'];
  onClose: () => void;
}

export function TaskDialog({ caseId, task, onClose }: TaskDialogProps) {
  const { t } = useTranslation('cases');
  const { write, timeOf } = useTypedTime(true);
  const owners = useOwnerOptions(task.owner);
  const present = { title: task.title, ownerId: task.owner?.id ?? '', due: write(task.dueAt) };
  const form = useForm({ defaultValues: present });
  const { control } = form;
  const owner = useController({ control, name: 'ownerId' }).field;
  const save = api.useMutation('patch', '/ui/ext/v1/cases/{id}/tasks/{itemId}', SHOWN);
  const fieldsOf = ({ title, ownerId, due }: typeof present) => ({
    title,
    ownerId: ownerId || null,
    dueAt: timeOf(due) ?? null,
  });

  return (
    <FormDialog
      title={t('tasks.edit')}
      form={form}
      draft={`task ${caseId} ${task.id}`}
      saved={{
        ...savedFields(present),
        nameOf: (id) => owners.find(({ value }) => value === id)?.label ?? id,
      }}
      savedMessage={null}
      onClose={onClose}
      onSave={(values, { version, headers }) =>
        save.mutateAsync({
          params: { path: { id: caseId, itemId: task.id } },
          body: { ...fieldsOf(values), was: fieldsOf(begunOn(values, version)) },
          headers,
        })
      }
    >
      <TextField
        data-autofocus
        control={control}
        name="title"
        label={t('tasks.task')}
        maxLength={500}
      />
      <Field label={t('owner')}>
        <Select {...owner} options={owners} />
      </Field>
      <TimeField control={control} name="due" label={t('tasks.due')} isDeadline />
    </FormDialog>
  );
}
