import { api } from '#services/api/client';
import { useMayEditCases } from '#services/cases/ask-for-case';
import { Form, SaveButton } from '#services/forms/Form';
import { Muted } from '@parapet/ui/content/Muted';
import { TextInput } from '@parapet/ui/controls/TextInput';
import { Card } from '@parapet/ui/layout/Card';
import { Stack } from '@parapet/ui/layout/Stack';
import { useController, useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { SHOWN, type Case } from '../case-data';
import styles from '../cases.module.css';
import { useEditing } from '../parts/useEditing';
import { Task } from './Task';
import { TaskDialog } from './TaskDialog';

function NewTask({ id }: { id: string }) {
  const { t } = useTranslation(['cases', 'toCase']);
  const form = useForm({ defaultValues: { task: '' } });
  const { field } = useController({ control: form.control, name: 'task' });
  const add = api.useMutation('post', '/ui/ext/v1/cases/{id}/tasks', SHOWN);
  return (
    <Form
      form={form}
      draft={`new task ${id}`}
      savedMessage={null}
      buttons={null}
      onSave={({ task }, { headers }) =>
        add.mutateAsync({ params: { path: { id } }, body: { title: task.trim() }, headers })
      }
    >
      <div className={styles.newTask}>
        <TextInput
          {...field}
          aria-label={t('tasks.new')}
          placeholder={t('tasks.new')}
          autoComplete="off"
          readOnly={form.formState.isSubmitting}
        />
        <SaveButton variant="secondary" disabled={!field.value.trim()}>
          {t('toCase:add')}
        </SaveButton>
      </div>
    </Form>
  );
}

export function Tasks({ held: { id, tasks, openTaskCount } }: { held: Case }) {
  const { t } = useTranslation('cases');
  const { item, edit, close } = useEditing(tasks);
  const count = <Muted small>{t('openOf', { open: openTaskCount, total: tasks.length })}</Muted>;
  return (
    <Card title={t('tasks.title')} actions={tasks.length > 0 && count}>
      <Stack gap={12}>
        {tasks.length === 0 ? (
          <Muted>{t('tasks.none')}</Muted>
        ) : (
          <ul className={styles.items}>
            {tasks.map((task) => (
              <Task key={task.id} caseId={id} task={task} onEdit={() => edit(task)} />
            ))}
          </ul>
        )}
        {useMayEditCases() && <NewTask id={id} />}
      </Stack>
      {item && <TaskDialog caseId={id} task={item} onClose={close} />}
    </Card>
  );
}
