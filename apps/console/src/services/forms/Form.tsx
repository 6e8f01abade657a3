import { ApiError } from '@parapet/api-contract';
import { Button } from '@parapet/ui/controls/Button';
import { Inline } from '@parapet/ui/layout/Inline';
import { Notice } from '@parapet/ui/states/Notice';
import { Stack } from '@parapet/ui/layout/Stack';
import { useState, type ReactNode } from 'react';
import type { FieldValues, UseFormReturn } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { traceLine } from '#services/errors/describe-error';
import { ConfirmLeaving } from '#services/navigation/ConfirmLeaving';
import { toast } from '#services/overlays/toasts';
import styles from './Form.module.css';

interface FormProps<Values extends FieldValues> {
  form: UseFormReturn<Values>;
  /** A mutation's `mutateAsync`, and what must be refreshed after it. */
  onSave: (values: Values) => Promise<unknown>;
  /** Closes the dialog that holds the form, after saving or instead of it. */
  onClose?: () => void;
  readOnly?: boolean;
  children: ReactNode;
}

/** Fields with their buttons. A refused save says why, and keeps what was typed. */
export function Form<Values extends FieldValues>(props: FormProps<Values>) {
  const { form, onSave, onClose, readOnly, children } = props;
  const { t } = useTranslation(['lists', 'common']);
  const { isDirty, isSubmitting } = form.formState;
  const [failure, setFailure] = useState<unknown>();
  const isRefusal = failure instanceof ApiError && [400, 404, 409].includes(failure.status);

  async function save(values: Values) {
    setFailure(undefined);
    try {
      await onSave(values);
      form.reset(values, { keepValues: true });
      toast('success', t('form.saved'));
      onClose?.();
    } catch (error) {
      setFailure(error);
    }
  }

  return (
    <form noValidate onSubmit={(event) => void form.handleSubmit(save)(event)}>
      <Stack gap={16}>
        {readOnly && <Notice tone="info">{t('form.readOnly')}</Notice>}
        <fieldset className={styles.fields} disabled={readOnly}>
          {children}
        </fieldset>
        {failure !== undefined && (
          <Notice tone="error" title={t('form.failed')}>
            {isRefusal ? failure.message : t('common:error.common')} {traceLine(failure)}
          </Notice>
        )}
        {!readOnly && (
          <Inline justify={onClose ? 'end' : 'start'}>
            {onClose && <Button onClick={onClose}>{t('common:cancel')}</Button>}
            <Button type="submit" variant="primary" busy={isSubmitting}>
              {t('common:save')}
            </Button>
            {!onClose && isDirty && (
              <Button onClick={() => form.reset()}>{t('form.discard')}</Button>
            )}
          </Inline>
        )}
      </Stack>
      {!onClose && isDirty && <ConfirmLeaving />}
    </form>
  );
}
