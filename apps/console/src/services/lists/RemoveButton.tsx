import { IconButton } from '@parapet/ui/controls/IconButton';
import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { RetryHeaders } from '#services/api/retry-keys';
import { ConfirmDialog, useConfirmed } from './ConfirmDialog';

interface RemoveButtonProps {
  name: string;
  consequence: string;
  /** Calls `client.DELETE`, and refreshes the list. */
  remove: (headers: RetryHeaders) => Promise<unknown>;
}

/** Removes a row, after asking. */
export function RemoveButton({ name, consequence, remove }: RemoveButtonProps) {
  const { t } = useTranslation('lists');
  const [isAsking, setAsking] = useState(false);
  const onClose = () => setAsking(false);
  const removal = useConfirmed({ send: remove, done: t('remove.done', { name }), onClose });
  const label = t('remove.named', { name });

  return (
    <>
      <IconButton size="small" icon={Trash2} label={label} onClick={() => setAsking(true)} />
      {isAsking && (
        <ConfirmDialog
          title={label}
          confirmLabel={t('remove.confirm')}
          write={removal}
          onClose={onClose}
        >
          {consequence}
        </ConfirmDialog>
      )}
    </>
  );
}
