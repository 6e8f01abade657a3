import type { ReactNode } from 'react';
import { Inline } from './Inline';
import styles from './Section.module.css';

interface SectionProps {
  title?: ReactNode;
  actions?: ReactNode;
  titleAs?: 'h2' | 'h3';
  children: ReactNode;
}

export function Section({ title, actions, titleAs: Title = 'h3', children }: SectionProps) {
  return (
    <section className={styles.section}>
      <div className={styles.content}>
        {(title || actions) && (
          <Inline justify={title ? 'between' : 'end'}>
            {title && <Title className={styles.title}>{title}</Title>}
            {actions && <Inline gap={6}>{actions}</Inline>}
          </Inline>
        )}
        {children}
      </div>
    </section>
  );
}
