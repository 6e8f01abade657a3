import { api } from '#services/api/client';
import { useMayEditCases } from '#services/cases/ask-for-case';
import { LongTextField } from '#services/cases/LongTextField';
import { Form, SaveButton } from '#services/forms/Form';
import { Muted } from '@parapet/ui/content/Muted';
import { Card } from '@parapet/ui/layout/Card';
import { Stack } from '@parapet/ui/layout/Stack';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { SHOWN, type Case } from '../case-data';
import { Said } from '../parts/Said';

function NoteForm({ id }: { id: string }) {
  const { t } = useTranslation('cases');
  const form = useForm({ defaultValues: { text: '' } });
  const add = api.useMutation('post', '/ui/ext/v1/cases/{id}/notes', SHOWN);
  return (
    <Form
      form={form}
      draft={`case note ${id}`}
      savedMessage={null}
      onSave={({ text }, { headers }) =>
        add.mutateAsync({ params: { path: { id } }, body: { text: text.trim() }, headers })
      }
      buttons={<SaveButton variant="secondary">{t('notes.add')}</SaveButton>}
    >
      <LongTextField control={form.control} name="text" label={t('notes.new')} limit={10_000} />
    </Form>
  );
}

export function Notes({ held: { id, notes } }: { held: Case }) {
  const { t } = useTranslation('cases');
  return (
    <Card title={t('notes.title')}>
      <Stack gap={12}>
        {notes.length === 0 && <Muted>{t('notes.none')}</Muted>}
        {notes.map((note) => (
          <Said key={note.id} {...note} />
        ))}
        {useMayEditCases() && <NoteForm id={id} />}
      </Stack>
    </Card>
  );
}
