import { Logo } from '@parapet/ui/content/Logo';
import type { LucideIcon } from 'lucide-react';
import { useEffect, useId, type ReactNode } from 'react';
import styles from './PlainPage.module.css';

interface PlainPageProps {
  icon?: LucideIcon;
  title: string;
  /** The id of the explanation, for a page that interrupts the user's work. */
  asDialogDescribedBy?: string;
  children: ReactNode;
}

/** One message in the middle of the window, with nothing of the console around it. */
export function PlainPage({ icon: Icon, title, asDialogDescribedBy, children }: PlainPageProps) {
  const titleId = useId();
  // The tab's title may have named an alert or a host.
  useEffect(() => {
    document.title = `${title} · Parapet`;
  }, [title]);
  const dialog = asDialogDescribedBy && {
    role: 'dialog',
    'aria-modal': true,
    'aria-labelledby': titleId,
    'aria-describedby': asDialogDescribedBy,
  };

  return (
    <main className={styles.page}>
      <Logo />
      <div className={styles.card} {...dialog}>
        {Icon && (
          <span className={styles.icon}>
            <Icon size={22} aria-hidden />
          </span>
        )}
        <h1 id={titleId}>{title}</h1>
        {children}
      </div>
    </main>
  );
}
