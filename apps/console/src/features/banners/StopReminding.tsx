import { useAuth } from '#services/account/account';
import { api } from '#services/api/client';
import { toastError } from '#services/overlays/toasts';
import { Button } from '@parapet/ui/controls/Button';
import { Modal } from '@parapet/ui/layers/Modal';
import { useTranslation } from 'react-i18next';

export function StopReminding({ onCancel, onDone }: { onCancel: () => void; onDone: () => void }) {
  const { t } = useTranslation(['banners', 'common']);
  const { account_id: prefix } = useAuth();
  const stop = api.useMutation('post', '/ui/uic/v3/noUpgradeBanner', {
    onSuccess: onDone,
    onError: (error) => toastError(error),
  });

  return (
    <Modal
      title={t('upgrade.stop.title')}
      width={452}
      closeLabel={t('common:close')}
      onClose={onCancel}
      footer={
        <>
          <Button onClick={onCancel}>{t('common:cancel')}</Button>
          <Button
            variant="primary"
            busy={stop.isPending}
            onClick={() => stop.mutate({ body: { prefix } })}
          >
            {t('upgrade.stop.confirm')}
          </Button>
        </>
      }
    >
      <p>{t('upgrade.stop.hint')}</p>
    </Modal>
  );
}
