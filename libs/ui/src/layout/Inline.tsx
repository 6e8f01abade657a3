import { clsx } from 'clsx';
import type { ComponentProps } from 'react';
import styles from './layout.module.css';

interface InlineProps extends ComponentProps<'div'> {
  /** In pixels. */
  gap?: number;
  align?: 'start' | 'center' | 'end' | 'baseline';
  justify?: 'start' | 'center' | 'end' | 'between';
  wrap?: boolean;
}

export function Inline({
  gap = 8,
  align,
  justify,
  wrap = true,
  className,
  style,
  ...rest
}: InlineProps) {
  const justifyContent = justify === 'between' ? 'space-between' : justify;
  return (
    <div
      className={clsx(styles.inline, wrap && styles.wrap, className)}
      style={{ gap, alignItems: align, justifyContent, ...style }}
      {...rest}
    />
  );
}
