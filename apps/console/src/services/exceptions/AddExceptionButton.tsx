import type { Schemas } from '@parapet/api-contract';
import { Button } from '@parapet/ui/controls/Button';
import { EyeOff } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useAuth, useHasExtension } from '#services/account/account';
import { Boundary } from '#services/errors/Boundary';
import { lazyPart } from '#services/loading/on-demand';

const AlertExceptionDialog = lazyPart(
  async () => (await import('./AlertExceptionDialog')).AlertExceptionDialog,
  'exceptions',
  'events',
);

/** Draws nothing unless the user may make an exception to this alert's rule. */
export function AddExceptionButton({ alert }: { alert: Schemas['Alert'] }) {
  const { t } = useTranslation();
  // The alert as it was seen, so that closing it cannot cover what came while the dialog was open.
  const [openFor, setOpenFor] = useState<Schemas['Alert']>();
  const mayEdit = useAuth().rights.rules?.edit === 1;
  if (!useHasExtension('exceptions') || !mayEdit) return null;
  return (
    <>
      {alert.rule && !alert.rule.retired && (
        <Button icon={EyeOff} onClick={() => setOpenFor(alert)}>
          {t('addException')}
        </Button>
      )}
      <Boundary>
        {openFor && <AlertExceptionDialog alert={openFor} onClose={() => setOpenFor(undefined)} />}
      </Boundary>
    </>
  );
}
