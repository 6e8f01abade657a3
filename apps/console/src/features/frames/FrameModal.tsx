import { closeFrame, type OpenFrame } from '#services/overlays/frames';
import { Modal } from '@parapet/ui/layers/Modal';
import { useTranslation } from 'react-i18next';
import { FramedPage } from './FramedPage';

export function FrameModal({ frame }: { frame: OpenFrame }) {
  const { t } = useTranslation();
  return (
    <Modal
      title={frame.title}
      {...frame.size}
      fullScreen={!frame.size}
      flush
      closeLabel={t('close')}
      onClose={closeFrame}
    >
      <FramedPage key={frame.url} {...frame} />
    </Modal>
  );
}
