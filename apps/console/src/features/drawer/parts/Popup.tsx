import { Button } from '@parapet/ui/controls/Button';
import { Modal } from '@parapet/ui/layers/Modal';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface PopupProps {
  title: string;
  /** The link's text. */
  summary: string;
  width?: number;
  children: ReactNode;
}

/** A link that shows details too wide for the drawer. */
export function Popup({ title, summary, width = 672, children }: PopupProps) {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="link" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {summary}
      </Button>
      {isOpen && (
        <Modal title={title} width={width} closeLabel={t('close')} onClose={() => setOpen(false)}>
          {children}
        </Modal>
      )}
    </>
  );
}
