import { Modal } from '@parapet/ui/layers/Modal';
import { useTranslation } from 'react-i18next';
import { BadOutcomes } from '../runs/BadOutcomes';
import { useOpenSlide } from '../useOpenSlide';
import { MarkerPage } from './MarkerPage';

/** The whole simulator of a platform that has only logs. It too stays, to tell how the runs end. */
export function MarkerSimulator({ isOpen }: { isOpen: boolean }) {
  const { t } = useTranslation(['simulator', 'common']);
  const { close } = useOpenSlide();
  if (!isOpen) return <BadOutcomes />;
  return (
    <Modal
      flush
      title={t('marker.dialog')}
      width={992}
      height={760}
      closeLabel={t('common:close')}
      onClose={close}
    >
      <MarkerPage />
    </Modal>
  );
}
