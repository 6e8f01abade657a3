import { ChevronRight } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import styles from './Disclosure.module.css';

interface DisclosureProps {
  title: ReactNode;
  /** Shown at the end of the title's row, such as a badge. */
  aside?: ReactNode;
  defaultOpen?: boolean;
  /** Mounted only while open. */
  children: ReactNode;
}

export function Disclosure({ title, aside, defaultOpen = false, children }: DisclosureProps) {
  const [open, setOpen] = useState(defaultOpen);
  const id = useId();
  return (
    <div>
      <div className={styles.header}>
        <button
          type="button"
          className={styles.toggle}
          aria-expanded={open}
          aria-controls={id}
          onClick={() => setOpen(!open)}
        >
          <ChevronRight size={14} className={styles.chevron} aria-hidden />
          {title}
        </button>
        {aside}
      </div>
      <div id={id} hidden={!open} className={styles.content}>
        {open && children}
      </div>
    </div>
  );
}
