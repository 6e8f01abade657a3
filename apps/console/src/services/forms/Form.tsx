import { Button } from '@parapet/ui/controls/Button';
import { Inline } from '@parapet/ui/layout/Inline';
import { Stack } from '@parapet/ui/layout/Stack';
import { Notice } from '@parapet/ui/states/Notice';
import { useRef, useState, type ComponentProps, type ReactNode } from 'react';
import { FormProvider, useFormState, type FieldValues, type UseFormReturn } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { ConfirmLeaving } from '#services/navigation/ConfirmLeaving';
import { toast } from '#services/overlays/toasts';
import styles from './Form.module.css';
import { markFields } from './mark-fields';
import { SaveFailure } from './SaveFailure';

export interface FormProps<Values extends FieldValues> {
  form: UseFormReturn<Values>;
  /** A mutation's `mutateAsync`, and what must be refreshed after it. */
  onSave: (values: Values) => Promise<unknown>;
  onSaved?: () => void;
  /** The toast after a save, or null where the result is plain to see. */
  savedMessage?: string | null;
  /** Tells of a failure in place of the notice in the form. */
  onError?: (error: unknown) => void;
  /** Words that notice in its own way. */
  renderFailure?: (error: unknown) => ReactNode;
  readOnly?: boolean;
  /** In place of Save and Discard, and of the question before leaving with unsaved changes. */
  buttons?: ReactNode;
  id?: string;
  children: ReactNode;
}

/** Submits the `Form` around it, and is busy until that has saved. */
export function SaveButton({ children, busy, ...button }: ComponentProps<typeof Button>) {
  const { t } = useTranslation();
  const { isSubmitting } = useFormState();
  return (
    <Button type="submit" variant="primary" busy={isSubmitting || busy} {...button}>
      {children ?? t('save')}
    </Button>
  );
}

/** Fields with their buttons. A refused save says why, and keeps what was typed. */
export function Form<Values extends FieldValues>(props: FormProps<Values>) {
  const { t } = useTranslation();
  const { form, id, readOnly, children, onSave, onSaved, onError } = props;
  const {
    savedMessage = t('form.saved'),
    renderFailure = (error) => <SaveFailure error={error} />,
    buttons = (
      <>
        <SaveButton />
        {form.formState.isDirty && (
          <Button onClick={() => form.reset()}>{t('form.discard')}</Button>
        )}
      </>
    ),
  } = props;
  const [failure, setFailure] = useState<unknown>();
  const element = useRef<HTMLFormElement>(null);

  async function save(values: Values) {
    setFailure(undefined);
    try {
      await onSave(values);
    } catch (error) {
      if (onError) return onError(error);
      return markFields(form, element.current, error) ? undefined : setFailure(error);
    }
    form.reset(values, { keepValues: true });
    if (savedMessage) toast('success', savedMessage);
    onSaved?.();
  }

  return (
    <FormProvider {...form}>
      <form
        ref={element}
        id={id}
        noValidate
        onSubmit={(event) => void form.handleSubmit(save)(event)}
      >
        <Stack gap={16}>
          {readOnly && <Notice tone="info">{t('form.readOnly')}</Notice>}
          <fieldset className={styles.fields} disabled={readOnly}>
            {children}
          </fieldset>
          {failure !== undefined && renderFailure(failure)}
          {!readOnly && buttons && <Inline wrap>{buttons}</Inline>}
        </Stack>
        {props.buttons === undefined && form.formState.isDirty && <ConfirmLeaving />}
      </form>
    </FormProvider>
  );
}
