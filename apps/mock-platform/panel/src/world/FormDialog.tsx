import { Button } from '@parapet/ui/controls/Button';
import { Modal } from '@parapet/ui/layers/Modal';
import { Notice } from '@parapet/ui/states/Notice';
import { Stack } from '@parapet/ui/layout/Stack';
import { useMutation } from '@tanstack/react-query';
import { useId, type ReactNode } from 'react';

interface FormDialogProps {
  title: string;
  submitLabel: string;
  /** What it throws is shown in the dialog, which stays open. */
  onSubmit: () => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

export function FormDialog({ title, submitLabel, onSubmit, onClose, children }: FormDialogProps) {
  const formId = useId();
  const submit = useMutation({
    mutationFn: onSubmit,
    onSuccess: onClose,
    meta: { showsOwnError: true },
  });
  const footer = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button type="submit" form={formId} variant="primary" busy={submit.isPending}>
        {submitLabel}
      </Button>
    </>
  );
  return (
    <Modal title={title} width={600} closeLabel="Close" onClose={onClose} footer={footer}>
      <form
        id={formId}
        onSubmit={(event) => {
          event.preventDefault();
          submit.mutate();
        }}
      >
        <Stack gap={14}>
          {children}
          {submit.error && <Notice tone="error">{submit.error.message}</Notice>}
        </Stack>
      </form>
    </Modal>
  );
}
