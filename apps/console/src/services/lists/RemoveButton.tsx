import { Button } from '@parapet/ui/controls/Button';
import { IconButton } from '@parapet/ui/controls/IconButton';
import { Modal } from '@parapet/ui/layers/Modal';
import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { RetryHeaders } from '#services/api/retry-keys';
import { useWrite } from '#services/api/useWrite';
import { toast, toastError } from '#services/overlays/toasts';

interface RemoveButtonProps {
  name: string;
  consequence: string;
  /** Calls `client.DELETE`, and refreshes the list. */
  remove: (headers: RetryHeaders) => Promise<unknown>;
}

/** Removes a row, after asking. */
export function RemoveButton({ name, consequence, remove }: RemoveButtonProps) {
  const { t } = useTranslation(['lists', 'common']);
  const [isAsking, setAsking] = useState(false);
  const close = () => setAsking(false);
  const removal = useWrite<unknown>({
    send: (_, headers) => remove(headers),
    onSuccess: () => toast('success', t('remove.done', { name })),
    onError: (error) => toastError(error),
    onSettled: close,
  });
  const label = t('remove.named', { name });

  return (
    <>
      <IconButton size="small" icon={Trash2} label={label} onClick={() => setAsking(true)} />
      {isAsking && (
        <Modal
          title={label}
          width={440}
          onClose={close}
          closeLabel={t('common:close')}
          footer={
            <>
              <Button data-autofocus onClick={close}>
                {t('common:cancel')}
              </Button>
              <Button variant="danger" busy={removal.isPending} onClick={() => removal.mutate()}>
                {t('remove.confirm')}
              </Button>
            </>
          }
        >
          {consequence}
        </Modal>
      )}
    </>
  );
}
