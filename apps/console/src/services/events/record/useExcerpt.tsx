import { revealControls } from '@parapet/domain/events/reveal-controls';
import { Button } from '@parapet/ui/controls/Button';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

/** The start of a long text, made safe to read, with the button that shows all of it. */
export function useExcerpt(text: string, length: number) {
  const { t } = useTranslation('events');
  const [isWhole, setWhole] = useState(false);
  if (text.length <= length) return { shown: revealControls(text) };
  return {
    shown: isWhole ? revealControls(text) : `${revealControls(text.slice(0, length))}…`,
    toggle: (
      <Button variant="link" aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
        {isWhole ? t('record.showLess') : t('record.showAll', { length: text.length })}
      </Button>
    ),
  };
}
