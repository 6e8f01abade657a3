import { useFormat } from '#services/time/useFormat';
import type { Schemas } from '@parapet/api-contract';
import { revealControls } from '@parapet/domain/events/reveal-controls';
import { Muted } from '@parapet/ui/content/Muted';
import { Section } from '@parapet/ui/layout/Section';
import { useTranslation } from 'react-i18next';
import { Items } from '../parts/Items';
import styles from '../parts/parts.module.css';
import { Value } from '../parts/Value';
import { EventCount } from './EventCount';

/** Other objects that events tie to this one, each with when they do. */
export function Tie({ relation, items, total }: Schemas['ObjectTie' | 'ActivityTie']) {
  const { t } = useTranslation('drawer', { keyPrefix: 'evidence' });
  const format = useFormat();
  const title = t(`tie.${relation}`);
  const spanOf = ({ firstSeen, lastSeen }: Schemas['Sighting']) =>
    [...new Set([firstSeen, lastSeen].map(format.dateTime))].join(' – ');

  return (
    <Section title={total > 1 ? `${title} (${format.number(total)})` : title}>
      <Items label={title} items={items}>
        {(sighting) => (
          <>
            <Value text={sighting.object.name} {...sighting.object} />
            <div className={styles.caption}>
              {sighting.detail && (
                <code className={styles.detail}>{revealControls(sighting.detail)}</code>
              )}
              <Muted small>
                <EventCount
                  count={sighting.eventCount}
                  part={sighting.part}
                  of={`${title} ${sighting.object.name}`}
                />{' '}
                · {spanOf(sighting)}
              </Muted>
            </div>
          </>
        )}
      </Items>
      {total > items.length && <Muted>{t('cut', { shown: items.length, total })}</Muted>}
    </Section>
  );
}
