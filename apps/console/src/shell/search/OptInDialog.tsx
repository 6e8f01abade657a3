import { api } from '#services/api/client';
import { useMayOptIn } from '#services/account/account';
import { useMayOpen } from '#services/account/menu';
import { toast, toastError } from '#services/overlays/toasts';
import { useNavigate } from '#services/navigation/navigate';
import { links } from '#routes/links';
import { Button } from '@parapet/ui/controls/Button';
import { Modal } from '@parapet/ui/layers/Modal';
import { useTranslation } from 'react-i18next';
import { useOverlays } from '../overlay-state';
import { SEARCH_PREVIEW } from './opt-in';

const RELOAD_DELAY_MS = 1_500;

const onClose = () => useOverlays.setState({ searchOptIn: false });

export function OptInDialog() {
  const { t } = useTranslation(['header', 'common']);
  const navigate = useNavigate();
  const mayOpen = useMayOpen();
  const mayOptIn = useMayOptIn();
  const optIn = api.useMutation('post', '/ui/uic/v3/previewFramework/{key}', {
    onError: (error) => toastError(error),
    onSuccess() {
      toast('success', t('optIn.done'));
      setTimeout(() => location.reload(), RELOAD_DELAY_MS);
    },
  });

  function openDirectory() {
    onClose();
    void navigate(links.platformDirectory());
  }

  const footer = (
    <>
      <Button onClick={onClose}>{t('common:cancel')}</Button>
      {mayOpen(links.platformDirectory()) && (
        <Button onClick={openDirectory}>{t('optIn.directory')}</Button>
      )}
      {mayOptIn && (
        <Button
          variant="primary"
          busy={optIn.isPending || optIn.isSuccess}
          onClick={() =>
            optIn.mutate({ params: { path: { key: SEARCH_PREVIEW } }, body: { optIn: true } })
          }
        >
          {t('optIn.action')}
        </Button>
      )}
    </>
  );
  return (
    <Modal
      title={t('optIn.title')}
      width={560}
      closeLabel={t('common:close')}
      onClose={onClose}
      footer={footer}
    >
      <p>{t(mayOptIn ? 'optIn.text' : 'optIn.askAdministrator')}</p>
    </Modal>
  );
}
