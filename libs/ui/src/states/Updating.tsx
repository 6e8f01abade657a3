import { clsx } from 'clsx';
import { useEffect, useState } from 'react';
import { Spinner } from './Spinner';
import styles from './Updating.module.css';

/** Most answers come sooner, and then nothing flickers. */
const PATIENCE_MS = { replacing: 300, renewing: 2_000 };

interface UpdatingProps {
  label: string;
  /** What follows answers an earlier request, such as another filter, and is faded. */
  replacing?: boolean;
}

/** Floats over the content after it while that is being read again. It takes no room. */
export function Updating({ label, replacing }: UpdatingProps) {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setSlow, PATIENCE_MS[replacing ? 'replacing' : 'renewing'], true);
    return () => clearTimeout(timer);
  }, [replacing]);
  if (!isSlow) return null;
  return (
    <div className={clsx(styles.updating, replacing && styles.replacing)}>
      <Spinner />
      {label}
    </div>
  );
}
