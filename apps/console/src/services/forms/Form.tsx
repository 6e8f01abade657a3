import { Button } from '@parapet/ui/controls/Button';
import { Inline } from '@parapet/ui/layout/Inline';
import { Stack } from '@parapet/ui/layout/Stack';
import { Notice } from '@parapet/ui/states/Notice';
import {
  useImperativeHandle,
  useRef,
  useState,
  type ComponentProps,
  type ReactNode,
  type Ref,
  type SyntheticEvent,
} from 'react';
import { FormProvider, useFormState, type FieldValues, type UseFormReturn } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { useIsMounted } from '#services/api/useIsMounted';
import { ConfirmLeaving } from '#services/navigation/ConfirmLeaving';
import { toast } from '#services/overlays/toasts';
import type { Begun, Saved } from './edit';
import { EditNotice } from './EditNotice';
import styles from './Form.module.css';
import { markFields } from './mark-fields';
import { Revealed } from './Revealed';
import { SaveFailure } from './SaveFailure';
import { useEdit } from './useEdit';

export interface FormProps<Values extends FieldValues> {
  form: UseFormReturn<Values>;
  /** A mutation's `mutateAsync`, and what must be refreshed after it. */
  onSave: (values: Values, begun: Begun) => Promise<unknown>;
  /** What a save replaces. The form follows it until the user begins, and merges on a conflict. */
  saved?: Saved<Values>;
  /** The name under which this browser keeps what is typed. Never for a form with a secret. */
  draft?: string;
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
  ref?: Ref<{ discard: () => void }>;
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
export function Form<Values extends FieldValues>({ ref, ...props }: FormProps<Values>) {
  const { t } = useTranslation();
  const { form, id, readOnly, children, saved, onSave, onSaved, onError } = props;
  const { isDirty, isSubmitting } = form.formState;
  const { edit, news } = useEdit(form, saved, readOnly ? undefined : props.draft);
  const [failure, setFailure] = useState<unknown>();
  const hasOwnButtons = props.buttons !== undefined;
  function discard() {
    setFailure(undefined);
    edit.discard();
  }
  useImperativeHandle(ref, () => ({ discard }));
  const {
    savedMessage = t('form.saved'),
    renderFailure = (error) => <SaveFailure error={error} />,
    buttons = (
      <>
        <SaveButton />
        {isDirty && <Button onClick={discard}>{t('form.discard')}</Button>}
      </>
    ),
  } = props;
  const element = useRef<HTMLFormElement>(null);
  const isSaving = useRef(false);
  const isMounted = useIsMounted();

  async function save(values: Values) {
    setFailure(undefined);
    try {
      if (!(await edit.save((begun) => onSave(values, begun)))) return;
    } catch (error) {
      // The write itself tells a user who has left.
      if (!isMounted()) return;
      if (onError) return onError(error);
      return markFields(form, element.current, error) ? undefined : setFailure(error);
    }
    if (savedMessage) toast('success', savedMessage);
    if (isMounted()) onSaved?.();
  }

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (isSaving.current) return;
    isSaving.current = true;
    void form
      .handleSubmit(save)(event)
      .finally(() => (isSaving.current = false));
  }

  return (
    <FormProvider {...form}>
      <form ref={element} id={id} noValidate onSubmit={submit}>
        <Stack gap={16}>
          {readOnly && <Notice tone="info">{t('form.readOnly')}</Notice>}
          <fieldset className={styles.fields} disabled={readOnly}>
            {children}
          </fieldset>
          {news && (
            <EditNotice
              news={news}
              nameOf={saved?.nameOf}
              onDiscard={hasOwnButtons ? discard : undefined}
            />
          )}
          {failure !== undefined && <Revealed>{renderFailure(failure)}</Revealed>}
          {!readOnly && buttons && <Inline wrap>{buttons}</Inline>}
        </Stack>
        {!hasOwnButtons && isDirty && !isSubmitting && <ConfirmLeaving onLeave={discard} />}
      </form>
    </FormProvider>
  );
}
