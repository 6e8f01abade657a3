import { Button } from '@parapet/ui/controls/Button';
import { Modal } from '@parapet/ui/layers/Modal';
import { useTranslation } from 'react-i18next';
import type { RetryHeaders } from '#services/api/retry-keys';
import { useWrite } from '#services/api/useWrite';
import { toast, toastError } from '#services/overlays/toasts';

interface Confirmed {
  /** Makes the call, and refreshes the list. */
  send: (headers: RetryHeaders) => Promise<unknown>;
  /** The toast after it. */
  done: string;
  onClose: () => void;
}

/** Kept by whatever outlives the dialog, so that a second try is known as the same write. */
export const useConfirmed = ({ send, done, onClose }: Confirmed) =>
  useWrite<unknown>({
    send: (_, headers) => send(headers),
    onSuccess: () => toast('success', done),
    onError: (error) => toastError(error),
    onSettled: onClose,
  });

interface ConfirmDialogProps {
  title: string;
  confirmLabel: string;
  write: ReturnType<typeof useConfirmed>;
  onClose: () => void;
  /** The consequence. */
  children: string;
}

/** Asks before something that cannot be undone. */
export function ConfirmDialog(props: ConfirmDialogProps) {
  const { title, confirmLabel, write, onClose, children } = props;
  const { t } = useTranslation();
  const footer = (
    <>
      <Button data-autofocus onClick={onClose}>
        {t('cancel')}
      </Button>
      <Button variant="danger" busy={write.isPending} onClick={() => write.mutate()}>
        {confirmLabel}
      </Button>
    </>
  );
  return (
    <Modal title={title} width={440} onClose={onClose} closeLabel={t('close')} footer={footer}>
      {children}
    </Modal>
  );
}
