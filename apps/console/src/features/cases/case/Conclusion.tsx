import { api } from '#services/api/client';
import { useMayEditCases } from '#services/cases/ask-for-case';
import { LongTextField } from '#services/cases/LongTextField';
import { readDraft, useDraftKey } from '#services/forms/drafts';
import { Form, SaveButton } from '#services/forms/Form';
import { Muted } from '@parapet/ui/content/Muted';
import { Button } from '@parapet/ui/controls/Button';
import { Card } from '@parapet/ui/layout/Card';
import { Disclosure } from '@parapet/ui/layout/Disclosure';
import { Stack } from '@parapet/ui/layout/Stack';
import { Notice } from '@parapet/ui/states/Notice';
import { Pencil } from 'lucide-react';
import { useRef, useState } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { refreshCases, SHOWN, type Case } from '../case-data';
import { Said } from '../parts/Said';

const draftOf = ({ id }: Case) => `conclusion ${id}`;

/** Not the form's `setFocus`, which does nothing as the editor opens. */
const focusText = (box: HTMLElement | null) => box?.querySelector('textarea')?.focus();

function Editor({ held, onClose }: { held: Case; onClose: () => void }) {
  const { t } = useTranslation(['cases', 'common']);
  const { id, conclusions, conclusionVersion } = held;
  const values = { text: conclusions.map(({ text }) => text).join('\n\n') };
  const form = useForm({ defaultValues: values });
  const save = api.useMutation('put', '/ui/ext/v1/cases/{id}/conclusion', SHOWN);
  const edit = useRef<{ discard: () => void }>(null);
  const { isDirty, isSubmitting, defaultValues } = form.formState;
  const isOvertaken = isDirty && !isSubmitting && defaultValues?.text !== values.text;

  function cancel() {
    if (!isSubmitting) edit.current?.discard();
    onClose();
  }

  return (
    <Form
      ref={edit}
      form={form}
      draft={draftOf(held)}
      saved={{ values, version: conclusionVersion, refresh: refreshCases }}
      savedMessage={null}
      onSaved={onClose}
      onSave={({ text }, { version, headers }) =>
        save.mutateAsync({
          params: { path: { id } },
          body: { text: text.trim(), version },
          headers,
        })
      }
      buttons={
        <>
          <SaveButton />
          <Button onClick={cancel}>{t('common:cancel')}</Button>
        </>
      }
    >
      {isOvertaken && (
        <Notice tone="warning" title={t('conclusion.overtaken')}>
          <Stack gap={8}>
            {conclusions.map((text) => (
              <Said key={text.id} {...text} />
            ))}
          </Stack>
        </Notice>
      )}
      <div ref={focusText}>
        <LongTextField
          control={form.control}
          name="text"
          label={t('conclusion.label')}
          limit={20_000}
          rows={7}
          optional
        />
      </div>
    </Form>
  );
}

function Texts({ held: { conclusions, earlierConclusions } }: { held: Case }) {
  const { t } = useTranslation('cases');
  return (
    <Stack gap={12}>
      {conclusions.length === 0 && <Muted>{t('conclusion.none')}</Muted>}
      {conclusions.length > 1 && (
        <Notice tone="warning">{t('conclusion.rivals', { number: conclusions.length })}</Notice>
      )}
      {conclusions.map((text) => (
        <Said key={text.id} {...text} />
      ))}
      {earlierConclusions.length > 0 && (
        <Disclosure title={t('conclusion.earlier', { count: earlierConclusions.length })}>
          <Stack gap={12}>
            {earlierConclusions.toReversed().map((text) => (
              <Said key={text.id} {...text} />
            ))}
          </Stack>
        </Disclosure>
      )}
    </Stack>
  );
}

export function Conclusion({ held }: { held: Case }) {
  const { t } = useTranslation('cases');
  const mayEdit = useMayEditCases();
  const draftKey = useDraftKey(draftOf(held));
  const [isEditing, setEditing] = useState(() => mayEdit && readDraft(draftKey) !== undefined);
  const action = (['write', 'edit'] as const)[held.conclusions.length] ?? 'combine';
  const button = (
    <Button size="small" icon={Pencil} onClick={() => setEditing(true)}>
      {t(`conclusion.${action}`)}
    </Button>
  );
  return (
    <Card title={t('conclusion.title')} actions={mayEdit && !isEditing && button}>
      {isEditing ? <Editor held={held} onClose={() => setEditing(false)} /> : <Texts held={held} />}
    </Card>
  );
}
