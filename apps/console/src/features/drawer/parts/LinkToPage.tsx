import { useMayOpen } from '#services/account/menu';
import { Link } from '#services/navigation/navigate';
import { ArrowRight } from 'lucide-react';
import styles from './parts.module.css';

/** Leads from the drawer to a page of the console, if the user may open it. */
export function LinkToPage({ to, children }: { to: string; children: string }) {
  if (!useMayOpen()(to)) return <span>{children}</span>;
  return (
    <Link to={to} className={styles.outside}>
      {children} <ArrowRight size={12} aria-hidden />
    </Link>
  );
}
