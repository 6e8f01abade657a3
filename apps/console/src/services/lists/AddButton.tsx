import { Button } from '@parapet/ui/controls/Button';
import { Modal } from '@parapet/ui/layers/Modal';
import { Plus } from 'lucide-react';
import type { ComponentType } from 'react';
import { useTranslation } from 'react-i18next';
import { useUrlState } from './useUrlState';

interface AddButtonProps {
  label: string;
  /** The query parameter that holds the dialog open, so that a link can open it too. */
  param?: string;
  form: ComponentType<{ onClose: () => void }>;
}

/** A list's main action: a dialog with the form for a new row. */
export function AddButton({ label, param = 'add', form: NewRow }: AddButtonProps) {
  const { t } = useTranslation();
  const { params, update } = useUrlState();
  const set = (value?: string) => update({ [param]: value }, { replace: true });
  return (
    <>
      <Button variant="primary" icon={Plus} onClick={() => set('1')}>
        {label}
      </Button>
      {params.get(param) === '1' && (
        <Modal title={label} width={480} onClose={() => set()} closeLabel={t('close')}>
          <NewRow onClose={() => set()} />
        </Modal>
      )}
    </>
  );
}
