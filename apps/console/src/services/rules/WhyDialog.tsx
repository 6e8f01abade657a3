import type { Schemas } from '@parapet/api-contract';
import { Modal } from '@parapet/ui/layers/Modal';
import { useTranslation } from 'react-i18next';
import { Explanation } from './Explanation';

export function WhyDialog({
  question,
  onClose,
}: {
  question: Schemas['RuleQuestion'];
  onClose: () => void;
}) {
  const { t } = useTranslation(['conditions', 'common']);
  return (
    <Modal title={t('title')} onClose={onClose} closeLabel={t('common:close')}>
      <Explanation {...question} />
    </Modal>
  );
}
