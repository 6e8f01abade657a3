import { useAuth } from '#services/account/account';
import type { upgradeWording } from '@parapet/domain/live/banners';
import { Button } from '@parapet/ui/controls/Button';
import { Modal } from '@parapet/ui/layers/Modal';
import { Stack } from '@parapet/ui/layout/Stack';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { StartUpdate } from './StartUpdate';

const GAINS = ['companies', 'access', 'limits'] as const;

interface UpgradeDialogProps {
  wording: ReturnType<typeof upgradeWording>;
  onClose: () => void;
}

export function UpgradeDialog({ wording, onClose }: UpgradeDialogProps) {
  const { t } = useTranslation(['banners', 'common']);
  const isRoot = useAuth().advancedInfo.userType === 'root';
  const [hasAgreed, setAgreed] = useState(false);
  if (hasAgreed) return <StartUpdate onClose={onClose} />;

  return (
    <Modal
      title={t('upgrade.title')}
      width={560}
      closeLabel={t('common:close')}
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>{t('common:cancel')}</Button>
          {isRoot && (
            <Button variant="primary" onClick={() => setAgreed(true)}>
              {t('upgrade.agree')}
            </Button>
          )}
        </>
      }
    >
      <Stack>
        <p>{t(`upgrade.intro.${wording}`)}</p>
        <ul>
          {GAINS.map((gain) => (
            <li key={gain}>{t(`upgrade.gain.${gain}`)}</li>
          ))}
        </ul>
        {!isRoot && <strong>{t('upgrade.askRoot')}</strong>}
      </Stack>
    </Modal>
  );
}
