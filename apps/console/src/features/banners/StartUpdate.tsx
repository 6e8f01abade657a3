import { api } from '#services/api/client';
import { currentLanguage } from '#services/i18n/i18n';
import { currentPage } from '#services/session/sign-in';
import { toast, toastError } from '#services/overlays/toasts';
import { webUrl } from '#services/links/web-url';
import { Button } from '@parapet/ui/controls/Button';
import { Checkbox } from '@parapet/ui/controls/Checkbox';
import { Modal } from '@parapet/ui/layers/Modal';
import { Stack } from '@parapet/ui/layout/Stack';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

export function StartUpdate({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation(['banners', 'common']);
  const [understands, setUnderstands] = useState(false);
  const address = api.useMutation('get', '/ui/uic/v3/getUpgradeUrl');

  async function start() {
    // Opened on the click: after the request, a pop-up blocker would stop it.
    const target = window.open();
    if (!target) return toast('warning', t('upgrade.popUpBlocked'));
    target.opener = null;
    try {
      const query = { lang: currentLanguage(), relayState: currentPage() };
      const url = webUrl((await address.mutateAsync({ params: { query } })).upgradeUrl);
      if (!url) throw new Error('The upgrade address is not http(s).');
      target.location.replace(url);
      onClose();
    } catch (error) {
      target.close();
      toastError(error);
    }
  }

  return (
    <Modal
      title={t('upgrade.confirmTitle')}
      width={560}
      closeLabel={t('common:close')}
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>{t('common:cancel')}</Button>
          <Button
            variant="primary"
            disabled={!understands}
            busy={address.isPending}
            onClick={() => void start()}
          >
            {t('upgrade.start')}
          </Button>
        </>
      }
    >
      <Stack>
        <p>{t('upgrade.consequence')}</p>
        <Checkbox
          label={t('upgrade.understand')}
          checked={understands}
          onChange={(event) => setUnderstands(event.target.checked)}
        />
      </Stack>
    </Modal>
  );
}
