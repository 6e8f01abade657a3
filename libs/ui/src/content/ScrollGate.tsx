import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { useOverflowStop } from '../internal/useOverflowStop';
import styles from './ScrollGate.module.css';

interface ScrollGateProps {
  label: string;
  onEnd: () => void;
  /** How much of the closing strip must be in view, from 0 to 1. */
  threshold?: number;
  maxHeight?: number | string;
  /** The loaded text: a short placeholder would count as read. */
  children: ReactNode;
}

export function ScrollGate({
  label,
  onEnd,
  threshold = 1,
  maxHeight = 360,
  children,
}: ScrollGateProps) {
  const scroller = useOverflowStop<HTMLDivElement>();
  const end = useRef<HTMLDivElement>(null);
  const reportEnd = useEffectEvent(onEnd);

  useEffect(() => {
    // Zoom makes sizes fractional, and the last sliver of a pixel may never scroll into view.
    const needed = Math.min(threshold, 0.95);
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some((entry) => entry.isIntersecting && entry.intersectionRatio >= needed))
          return;
        observer.disconnect();
        reportEnd();
      },
      { threshold: needed },
    );
    if (end.current) observer.observe(end.current);
    return () => observer.disconnect();
  }, [threshold]);

  return (
    <div
      role="region"
      aria-label={label}
      ref={scroller}
      data-autofocus
      className={styles.gate}
      style={{ maxHeight }}
    >
      {children}
      <div ref={end} className={styles.end} />
    </div>
  );
}
