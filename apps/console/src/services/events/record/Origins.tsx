import type { Schemas } from '@parapet/api-contract';
import { revealControls } from '@parapet/domain/events/reveal-controls';
import { CopyButton } from '@parapet/ui/controls/CopyButton';
import { Inline } from '@parapet/ui/layout/Inline';
import { Mono } from '@parapet/ui/content/Mono';
import { Muted } from '@parapet/ui/content/Muted';
import { useTranslation } from 'react-i18next';
import styles from './record.module.css';

/** Every file that holds the record. */
export function Origins({ origins }: { origins: Schemas['EventOrigin'][] }) {
  const { t } = useTranslation(['events', 'common']);
  if (origins.length === 0) return <Muted>{t('record.noOrigins')}</Muted>;
  return (
    <ul aria-label={t('record.origins')} className={styles.items}>
      {origins.map(({ path, sha256, record }, index) => (
        <li key={index}>
          <p>
            <Mono>{revealControls(path)}</Mono>{' '}
            <b className={styles.number}>{t('recordNumber', { record: revealControls(record) })}</b>
          </p>
          {sha256 ? (
            <Inline gap={6} wrap={false}>
              <Muted>
                <Mono>{t('sha256', { sha256 })}</Mono>
              </Muted>
              <CopyButton
                text={sha256}
                label={t('record.copyHash')}
                copiedLabel={t('common:copied')}
              />
            </Inline>
          ) : (
            <Muted small>{t('noHash')}</Muted>
          )}
        </li>
      ))}
    </ul>
  );
}
