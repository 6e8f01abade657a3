import { Button } from '@parapet/ui/controls/Button';
import { Modal } from '@parapet/ui/layers/Modal';
import { Muted } from '@parapet/ui/content/Muted';
import { Stack } from '@parapet/ui/layout/Stack';
import { useTranslation } from 'react-i18next';
import { useOverlays, type HandOffFailure } from '../overlay-state';

const close = () => useOverlays.setState({ handOffFailure: undefined });

export function HandOffDialog({ failure: { code, reason, traceId } }: { failure: HandOffFailure }) {
  const { t } = useTranslation(['header', 'common']);
  const isCompanySso = code === 4006031 || code === 4006032;
  return (
    <Modal
      title={t(isCompanySso ? 'sso.companyTitle' : 'sso.title')}
      width={452}
      onClose={close}
      footer={
        <Button variant="primary" onClick={close}>
          {t('common:close')}
        </Button>
      }
    >
      <Stack gap={8}>
        <p>{isCompanySso ? t(`sso.${code}`) : (reason ?? t('common:error.common'))}</p>
        {!isCompanySso && <p>{t('sso.code', { code })}</p>}
        {traceId && <Muted small>{t('common:error.trace', { id: traceId })}</Muted>}
      </Stack>
    </Modal>
  );
}
