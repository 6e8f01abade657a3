import { Button } from '@parapet/ui/controls/Button';
import { Field } from '@parapet/ui/controls/Field';
import { TextArea } from '@parapet/ui/controls/TextArea';
import { Inline } from '@parapet/ui/layout/Inline';
import { FileUp } from 'lucide-react';
import { useRef, type ChangeEvent } from 'react';
import { useController, useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { api } from '#services/api/client';
import { Preview } from '#services/exceptions/Preview';
import { usePreview } from '#services/exceptions/usePreview';
import { FormDialog } from '#services/forms/FormDialog';
import { toast } from '#services/overlays/toasts';

const MOST_CHARACTERS = 500_000;

interface ImportDialogProps {
  /** The filter to begin with, when it is a saved one that is changed as text. */
  exception?: { id: string; sigma: string };
  onClose: () => void;
}

export function ImportDialog({ exception, onClose }: ImportDialogProps) {
  const { t } = useTranslation('exceptions');
  const form = useForm({ defaultValues: { sigma: exception?.sigma ?? '' } });
  const { field } = useController({ control: form.control, name: 'sigma' });
  const preview = usePreview(field.value.trim() ? { sigma: field.value } : undefined);
  const save = api.useMutation('post', '/ui/ext/v1/sigma-filters');
  const picker = useRef<HTMLInputElement>(null);

  async function read({ target }: ChangeEvent<HTMLInputElement>) {
    const files = [...(target.files ?? [])];
    target.value = '';
    if (files.reduce((sum, { size }) => sum + size, 0) > MOST_CHARACTERS) {
      return toast('error', t('import.tooLarge', { limit: MOST_CHARACTERS }));
    }
    const texts = await Promise.all(files.map((file) => file.text()));
    if (texts.length > 0) field.onChange(texts.join('\n---\n'));
  }

  return (
    <FormDialog
      title={t(exception ? 'editSigma' : 'import.open')}
      width={760}
      form={form}
      draft={`sigma filters ${exception?.id ?? ''}`}
      canSave={preview.allowsSaving}
      onSave={(body, { headers }) => save.mutateAsync({ body, headers })}
      onClose={onClose}
    >
      <Field label={t('import.label')} hint={t('import.hint')} required>
        <TextArea mono rows={14} data-autofocus {...field} />
      </Field>
      <Inline>
        <Button size="small" icon={FileUp} onClick={() => picker.current?.click()}>
          {t('import.pick')}
        </Button>
        <input
          ref={picker}
          type="file"
          accept=".yml,.yaml"
          hidden
          multiple
          onChange={(event) => void read(event)}
        />
      </Inline>
      <Preview preview={preview} waitingFor={t('import.waiting')} />
    </FormDialog>
  );
}
