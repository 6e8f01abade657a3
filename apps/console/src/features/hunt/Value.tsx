import { revealControls } from '@parapet/domain/events/reveal-controls';
import { Muted } from '@parapet/ui/content/Muted';
import type { ComponentProps } from 'react';
import { useTranslation } from 'react-i18next';
import { FilterButtons } from './FilterButtons';
import styles from './hunt.module.css';

const SHOWN = 600;

/** A field's value on one line, with the buttons that include and exclude it. */
export function Value(props: ComponentProps<typeof FilterButtons>) {
  const { t } = useTranslation('hunt');
  const { value } = props;
  const text = value && revealControls(value.slice(0, SHOWN));
  return (
    <span className={styles.value}>
      {text ? (
        <code translate="no" title={text}>
          {text}
        </code>
      ) : (
        <Muted>{t(value === null ? 'noValue' : 'emptyValue')}</Muted>
      )}
      <FilterButtons {...props} />
    </span>
  );
}
