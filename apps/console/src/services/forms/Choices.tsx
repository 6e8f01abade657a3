import { Stack } from '@parapet/ui/layout/Stack';
import type { ReactNode } from 'react';
import styles from './Choices.module.css';

/** Checkboxes that belong together. */
export function Choices({ label, children }: { label: string; children: ReactNode }) {
  return (
    <fieldset className={styles.choices}>
      <legend>{label}</legend>
      <Stack gap={2}>{children}</Stack>
    </fieldset>
  );
}
