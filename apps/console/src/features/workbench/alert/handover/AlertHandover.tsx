import { Boundary } from '#services/errors/Boundary';
import { lazyPart } from '#services/loading/on-demand';
import type { Schemas } from '@parapet/api-contract';
import { Button } from '@parapet/ui/controls/Button';
import { Share2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

const AlertHandoverDialog = lazyPart(
  async () => (await import('./AlertHandoverDialog')).AlertHandoverDialog,
  'handover',
);

export function AlertHandover({ alert }: { alert: Schemas['Alert'] }) {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={Share2} onClick={() => setOpen(true)}>
        {t('handover')}
      </Button>
      <Boundary>
        {isOpen && <AlertHandoverDialog alert={alert} onClose={() => setOpen(false)} />}
      </Boundary>
    </>
  );
}
