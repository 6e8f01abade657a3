import { ObjectLink } from '#services/drawer/ObjectLink';
import type { Schemas } from '@parapet/api-contract';
import { Muted } from '@parapet/ui/content/Muted';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './search.module.css';

interface ObjectNamesProps {
  list: { items: Schemas['ObjectRef'][]; total: number };
  /** How many are shown until the rest is asked for. */
  first: number;
}

export function ObjectNames({ list: { items, total }, first }: ObjectNamesProps) {
  const { t } = useTranslation('search', { keyPrefix: 'names' });
  const [isWhole, setWhole] = useState(false);
  const shown = isWhole ? items : items.slice(0, first);
  const more = total - shown.length;
  return (
    <span className={styles.names}>
      {shown.map((object) => (
        <ObjectLink key={object.id} object={object} />
      ))}
      {more > 0 && shown.length === items.length && <Muted>{t('unlisted', { more })}</Muted>}
      {items.length > first && (
        <button
          type="button"
          className={styles.more}
          aria-expanded={isWhole}
          onClick={(event) => {
            // The row around it opens a drawer.
            event.stopPropagation();
            setWhole(!isWhole);
          }}
        >
          {isWhole ? t('fewer') : t('more', { more })}
        </button>
      )}
    </span>
  );
}
