import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { selectedCount, useDesk } from './desk';

/** Tells why the rows on screen are behind the platform's, while they are. `count` is of new alerts. */
export function useHeldNote(isHeld: boolean, count: number, onNote: (text: string) => void) {
  const { t } = useTranslation('workbench');
  const isSelecting = useDesk((state) => selectedCount(state) > 0);
  const waiting = count > 0 ? t('waiting', { count }) : t('changesWaiting');
  const note = isHeld ? (isSelecting ? t('heldForSelection') : waiting) : '';
  useEffect(() => {
    onNote(note);
    return () => onNote('');
  }, [note, onNote]);
}
