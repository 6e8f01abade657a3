import { Button } from '@parapet/ui/controls/Button';
import { Modal } from '@parapet/ui/layers/Modal';
import { useId, useRef } from 'react';
import type { FieldValues } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { Form, type FormProps } from './Form';

interface FormDialogProps<Values extends FieldValues> extends Omit<
  FormProps<Values>,
  'buttons' | 'id' | 'ref'
> {
  title: string;
  width?: number;
  saveLabel?: string;
  canSave?: boolean;
  /** Follows a save too, unless there is an `onSaved`. */
  onClose: () => void;
}

/** A `Form` in a modal, with Cancel and Save in its footer. Only Cancel discards its draft. */
export function FormDialog<Values extends FieldValues>(props: FormDialogProps<Values>) {
  const { title, width = 480, saveLabel, canSave = true, onClose, ...formProps } = props;
  const { t } = useTranslation();
  const id = useId();
  const { isSubmitting } = props.form.formState;
  const edit = useRef<{ discard: () => void }>(null);

  function cancel() {
    if (!isSubmitting) edit.current?.discard();
    onClose();
  }

  const footer = !props.readOnly && (
    <>
      <Button onClick={cancel}>{t('cancel')}</Button>
      <Button type="submit" form={id} variant="primary" busy={isSubmitting} disabled={!canSave}>
        {saveLabel ?? t('save')}
      </Button>
    </>
  );
  return (
    <Modal title={title} width={width} onClose={onClose} closeLabel={t('close')} footer={footer}>
      <Form onSaved={onClose} {...formProps} ref={edit} id={id} buttons={null} />
    </Modal>
  );
}
