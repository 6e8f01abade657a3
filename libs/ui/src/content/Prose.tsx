import type { ComponentProps } from 'react';
import styles from './Prose.module.css';

/** Spaces out running text: paragraphs, headings and lists. */
export function Prose(props: ComponentProps<'div'>) {
  return <div {...props} className={styles.prose} />;
}
