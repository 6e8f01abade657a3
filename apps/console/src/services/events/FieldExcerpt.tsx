import type { Schemas } from '@parapet/api-contract';
import { revealControls } from '@parapet/domain/events/reveal-controls';
import { Mono } from '@parapet/ui/content/Mono';
import { Muted } from '@parapet/ui/content/Muted';
import { useTranslation } from 'react-i18next';

/** About three lines; the record has the rest. */
const SHOWN = 300;

/** The start of a field's value, under an event's line. */
export function FieldExcerpt({ field: { value, cut } }: { field: Schemas['EventField'] }) {
  const { t } = useTranslation('events');
  return (
    <>
      <Mono>{revealControls(value.slice(0, SHOWN))}</Mono>
      {value === '' && <Muted>{t('emptyValue')}</Muted>}
      {(cut || value.length > SHOWN) && <Muted>… {t('cut')}</Muted>}
    </>
  );
}
