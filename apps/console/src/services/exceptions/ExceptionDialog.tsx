import type { Schemas } from '@parapet/api-contract';
import { revealControls } from '@parapet/domain/events/reveal-controls';
import { CodeBlock } from '@parapet/ui/content/CodeBlock';
import { Field } from '@parapet/ui/controls/Field';
import { Select } from '@parapet/ui/controls/Select';
import { useState, type ReactNode } from 'react';
import { useController, useForm, useWatch, type Control } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import type { Begun, Saved } from '#services/forms/edit';
import { FormDialog } from '#services/forms/FormDialog';
import { TextField } from '#services/forms/TextField';
import { now } from '#services/time/clock';
import { useFormat } from '#services/time/useFormat';
import { Conditions } from './Conditions';
import styles from './exceptions.module.css';
import { Expiry } from './Expiry';
import { isComplete, logSourceName, scopeOf } from './form-values';
import type { Basis, ExceptionValues } from './form-values';
import { Preview } from './Preview';
import { usePreview } from './usePreview';

type Found = Schemas['ExceptionPreview'] | undefined;

function Rules({ control, basis }: { control: Control<ExceptionValues>; basis: Basis }) {
  const { t } = useTranslation('exceptions');
  const { field } = useController({ control, name: 'rules' });
  const named = revealControls(basis.rules.map(({ id, title }) => title ?? id).join(', '));
  const options = [
    ...(named ? [{ value: 'named', label: named }] : []),
    { value: 'any', label: t('anyRule', { source: logSourceName(basis.logSource) }) },
  ];
  return (
    <Field label={t('appliesTo')}>
      <Select {...field} options={options} />
    </Field>
  );
}

interface ExceptionDialogProps {
  title: string;
  draft: string;
  basis: Basis;
  values: ExceptionValues;
  fields?: Schemas['EventField'][];
  alertId?: string;
  /** The exception that it changes. */
  changes?: { exception: Schemas['Exception']; saved: Saved<ExceptionValues> };
  onSave: (
    input: Schemas['ExceptionInput'],
    state: { begun: Begun; values: ExceptionValues; found: Found },
  ) => Promise<unknown>;
  onClose: () => void;
  /** A further field. */
  children?: (control: Control<ExceptionValues>, found: Found) => ReactNode;
}

export function ExceptionDialog({ basis, alertId, changes, ...props }: ExceptionDialogProps) {
  const { t } = useTranslation('exceptions');
  const { timeZone } = useFormat();
  const [openedAt] = useState(now);
  const form = useForm({ defaultValues: props.values });
  const { control } = form;
  const values = useWatch({ control }) as ExceptionValues;
  const scope = (of: ExceptionValues) => scopeOf(of, basis, { now: openedAt, timeZone });
  const id = changes?.exception.id;
  const preview = usePreview(
    isComplete(values) ? { scope: scope(values), id, alertId } : undefined,
  );
  const found = preview.query.data;

  return (
    <FormDialog
      title={props.title}
      width={880}
      form={form}
      draft={props.draft}
      saved={changes?.saved}
      saveLabel={t('save')}
      savedMessage={t('saved')}
      // An incomplete form is let through to its checks, which mark what is missing.
      canSave={!preview.isWanted || preview.allowsSaving}
      onClose={props.onClose}
      onSave={(typed, begun) => {
        const { title, reason } = typed;
        const input = { title, reason, scope: scope(typed), alertId, version: begun.version };
        return props.onSave(input, { begun, values: typed, found });
      }}
    >
      {values.conditions.length > 0 ? (
        <Conditions control={control} fields={props.fields ?? []} />
      ) : (
        <CodeBlock label={t('sigma')} maxHeight={200}>
          {changes?.exception.sigma}
        </CodeBlock>
      )}
      <div className={styles.pairs}>
        <TextField
          control={control}
          name="reason"
          label={t('reason')}
          placeholder={t('reasonHint')}
          maxLength={1000}
          data-autofocus
        />
        <TextField control={control} name="title" label={t('name')} maxLength={256} />
      </div>
      <div className={styles.pairs}>
        <Rules control={control} basis={basis} />
        <Expiry control={control} saved={changes?.exception} />
        {props.children?.(control, found)}
      </div>
      <Preview preview={preview} waitingFor={t('preview.incomplete')} />
    </FormDialog>
  );
}
