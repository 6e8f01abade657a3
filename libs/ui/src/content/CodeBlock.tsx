import type { ReactNode } from 'react';
import styles from './CodeBlock.module.css';
import { useOverflowStop } from '../internal/useOverflowStop';

export interface CodeBlockProps {
  label: string;
  maxHeight?: number | string;
  /** Off for text whose columns matter, such as a hex dump. */
  wrap?: boolean;
  /** Sits in the top right corner, typically a `CopyButton`. */
  actions?: ReactNode;
  children: ReactNode;
}

export function CodeBlock({
  label,
  maxHeight = 360,
  wrap = true,
  actions,
  children,
}: CodeBlockProps) {
  const scrollable = useOverflowStop<HTMLPreElement>();
  return (
    <div role="group" aria-label={label} className={styles.block}>
      <pre
        ref={scrollable}
        translate="no"
        className={styles.code}
        style={{ maxHeight, whiteSpace: wrap ? 'pre-wrap' : 'pre' }}
      >
        {children}
      </pre>
      {actions && <div className={styles.actions}>{actions}</div>}
    </div>
  );
}
