import type { Schemas } from '@parapet/api-contract';
import { revealControls } from '@parapet/domain/events/reveal-controls';
import { Crosshair } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import styles from './EventList.module.css';
import { FieldExcerpt } from './FieldExcerpt';

/** The fields that made a rule fire, under an event's line. */
export function MatchedFields({ fields }: { fields: readonly Schemas['EventField'][] }) {
  const { t } = useTranslation('events');
  return (
    <div role="group" aria-label={t('matchedFields')} className={styles.matched}>
      <Crosshair size={14} role="img" aria-label={t('matched')} />
      <dl>
        {fields.map((field, index) => (
          <div key={index}>
            <dt>{revealControls(field.name)}</dt>
            <dd>
              <FieldExcerpt field={field} />
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
