import { useAuth } from '#services/account/account';
import { api } from '#services/api/client';
import { Ago } from '#services/time/Ago';
import { Form, SaveButton } from '#services/forms/Form';
import { SaveFailure } from '#services/forms/SaveFailure';
import type { Schemas } from '@parapet/api-contract';
import { Card } from '@parapet/ui/layout/Card';
import { Field } from '@parapet/ui/controls/Field';
import { Muted } from '@parapet/ui/content/Muted';
import { Stack } from '@parapet/ui/layout/Stack';
import { TextArea } from '@parapet/ui/controls/TextArea';
import { useController, useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import styles from '../workbench.module.css';
import { useShowSaved } from './alert-query';

const NOTE_LIMIT = 10_000;

function NoteForm({ id }: { id: string }) {
  const { t } = useTranslation(['workbench', 'alert']);
  const showSaved = useShowSaved();
  const form = useForm({ defaultValues: { text: '' } });
  const { value: text, onChange } = useController({ control: form.control, name: 'text' }).field;
  const add = api.useMutation('post', '/ui/ext/v1/alerts/{id}/notes', {
    onSuccess: (alert, { params }) => showSaved(alert, params.path.id),
  });
  const excess = text.trim().length - NOTE_LIMIT;

  return (
    <Form
      form={form}
      draft={`note ${id}`}
      onSave={(note, { headers }) =>
        add.mutateAsync({ params: { path: { id } }, body: { text: note.text.trim() }, headers })
      }
      savedMessage={null}
      renderFailure={(error) => <SaveFailure error={error} title={t('alert:notes.failed')} />}
      buttons={
        <SaveButton variant="secondary" disabled={!text.trim() || excess > 0}>
          {t('alert:notes.add')}
        </SaveButton>
      }
    >
      <Field
        label={t('alert:notes.new')}
        error={excess > 0 ? t('alert:notes.tooLong', { limit: NOTE_LIMIT, excess }) : undefined}
      >
        <TextArea rows={3} value={text} readOnly={add.isPending} onChange={onChange} />
      </Field>
    </Form>
  );
}

export function Notes({ alert }: { alert: Schemas['Alert'] }) {
  const { t } = useTranslation(['workbench', 'alert']);
  const mayEdit = useAuth().rights.workbench?.edit === 1;
  return (
    <Card title={t('alert:notes.title')}>
      <Stack gap={12}>
        {alert.notes.length === 0 && <Muted>{t('alert:notes.none')}</Muted>}
        {alert.notes.map(({ id, author, createdAt, text }) => (
          <article key={id}>
            <Muted>
              {author} · <Ago time={createdAt} />
            </Muted>
            <p className={styles.prose}>{text}</p>
          </article>
        ))}
        {mayEdit && <NoteForm id={alert.id} />}
      </Stack>
    </Card>
  );
}
