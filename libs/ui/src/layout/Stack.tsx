import { clsx } from 'clsx';
import type { ComponentProps } from 'react';
import styles from './layout.module.css';

interface StackProps extends ComponentProps<'div'> {
  /** In pixels. */
  gap?: number;
  align?: 'start' | 'center' | 'end';
}

export function Stack({ gap = 12, align, className, style, ...rest }: StackProps) {
  return (
    <div
      className={clsx(styles.stack, className)}
      style={{ gap, alignItems: align, ...style }}
      {...rest}
    />
  );
}
