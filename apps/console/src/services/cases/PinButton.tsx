import { IconButton } from '@parapet/ui/controls/IconButton';
import { Pin } from 'lucide-react';
import type { MouseEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { askForCase, useMayEditCases } from './ask-for-case';

export function PinButton({ eventId, description }: { eventId: string; description: string }) {
  const { t } = useTranslation();
  function pin(click: MouseEvent) {
    // A clickable row around the button must not open as well.
    click.stopPropagation();
    askForCase({ kind: 'event', eventId, description });
  }
  return useMayEditCases() && <IconButton size="small" icon={Pin} label={t('pin')} onClick={pin} />;
}
