import { Button } from '@parapet/ui/controls/Button';
import { IconButton } from '@parapet/ui/controls/IconButton';
import { Share2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Boundary } from '#services/errors/Boundary';
import { lazyPart } from '#services/loading/on-demand';
import type { Handover } from './handover';
import { TrailHandover } from './lazy-trail-handover';

const HandoverDialog = lazyPart(
  async () => (await import('./HandoverDialog')).HandoverDialog,
  'handover',
);

/** The Handover button. `children` draws its dialog, and is given what closes that. */
export function HandoverOpener({ children }: { children: (close: () => void) => ReactNode }) {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={Share2} onClick={() => setOpen(true)}>
        {t('handover')}
      </Button>
      <Boundary>{isOpen && children(() => setOpen(false))}</Boundary>
    </>
  );
}

export const HandoverButton = ({ handover }: { handover: Handover }) => (
  <HandoverOpener>
    {(close) => <HandoverDialog handover={handover} onClose={close} />}
  </HandoverOpener>
);

export function TrailHandoverButton() {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={Share2} label={t('handover')} onClick={() => setOpen(true)} />
      <Boundary>{isOpen && <TrailHandover onClose={() => setOpen(false)} />}</Boundary>
    </>
  );
}
