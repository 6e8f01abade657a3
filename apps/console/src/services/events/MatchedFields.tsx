import type { Schemas } from '@parapet/api-contract';
import { revealControls } from '@parapet/domain/events/reveal-controls';
import { Muted } from '@parapet/ui/content/Muted';
import { Crosshair } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import styles from './EventList.module.css';

/** About three lines; the record has the rest. */
const SHOWN = 300;

/** The fields that made a rule fire, under an event's line. */
export function MatchedFields({ fields }: { fields: readonly Schemas['EventField'][] }) {
  const { t } = useTranslation('events');
  return (
    <div role="group" aria-label={t('matchedFields')} className={styles.matched}>
      <Crosshair size={14} role="img" aria-label={t('matched')} />
      <dl>
        {fields.map(({ name, value, cut }, index) => (
          <div key={index}>
            <dt>{revealControls(name)}</dt>
            <dd>
              <code translate="no">{revealControls(value.slice(0, SHOWN))}</code>
              {value === '' && <Muted>{t('emptyValue')}</Muted>}
              {(cut || value.length > SHOWN) && <Muted>… {t('cut')}</Muted>}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
