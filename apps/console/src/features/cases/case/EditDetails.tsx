import { links } from '#routes/links';
import { api, client } from '#services/api/client';
import type { RetryHeaders } from '#services/api/retry-keys';
import { useMayEditCases } from '#services/cases/ask-for-case';
import { FormDialog } from '#services/forms/FormDialog';
import { RemoveButton } from '#services/lists/RemoveButton';
import { useNavigate } from '#services/navigation/navigate';
import { Button } from '@parapet/ui/controls/Button';
import { Pencil } from 'lucide-react';
import { useState } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { begunOn, savedFields, SHOWN, type Case } from '../case-data';
import { DetailFields } from '../list/NewCase';

function DetailsDialog({ held, onClose }: { held: Case; onClose: () => void }) {
  const { t } = useTranslation('cases');
  const { id, name, description } = held;
  const form = useForm({ defaultValues: { name, description } });
  const save = api.useMutation('patch', '/ui/ext/v1/cases/{id}', SHOWN);
  return (
    <FormDialog
      title={t('editNamed', { name: id })}
      width={560}
      form={form}
      draft={`case ${id}`}
      saved={savedFields({ name, description })}
      savedMessage={null}
      onClose={onClose}
      onSave={(values, { version, headers }) => {
        const body = { ...values, was: begunOn(values, version) };
        return save.mutateAsync({ params: { path: { id } }, body, headers });
      }}
    >
      <DetailFields control={form.control} />
    </FormDialog>
  );
}

function isEmpty(held: Case) {
  const { conclusions, earlierConclusions, objects, tasks, notes } = held;
  const written = [conclusions, earlierConclusions, objects, tasks, notes].flat();
  return written.length + held.alertCount + held.pinCount + held.entryCount === 0;
}

export function EditDetails({ held }: { held: Case }) {
  const { t } = useTranslation('cases');
  const navigate = useNavigate();
  const [isOpen, setOpen] = useState(false);
  const { id } = held;

  async function remove(headers: RetryHeaders) {
    await client.DELETE('/ui/ext/v1/cases/{id}', { params: { path: { id } }, headers });
    await navigate(links.cases(), { replace: true });
  }

  if (!useMayEditCases()) return null;
  return (
    <>
      <Button icon={Pencil} onClick={() => setOpen(true)}>
        {t('edit')}
      </Button>
      {isEmpty(held) && <RemoveButton name={id} consequence={t('removeEmpty')} remove={remove} />}
      {isOpen && <DetailsDialog held={held} onClose={() => setOpen(false)} />}
    </>
  );
}
