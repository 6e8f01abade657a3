import styles from './Spinner.module.css';

/** Without a label it is decoration, for use beside text that says the same. */
export function Spinner({ label }: { label?: string }) {
  return <span className={styles.spinner} role={label && 'status'} aria-label={label} />;
}
