import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { ResizeHandle } from '../internal/ResizeHandle';
import { useEscape } from '../internal/useEscape';
import { useReturnFocus } from '../internal/useReturnFocus';
import styles from './SidePanel.module.css';

interface SidePanelProps {
  label: string;
  width: number;
  onResize?: (width: number) => void;
  resizeLabel?: string;
  minWidth?: number;
  maxWidth?: number;
  onClose: () => void;
  /** What it shows. It takes the focus on opening, and again for each new subject. */
  subject?: string;
  /** Leaves the focus where it is, as while the keyboard walks the rows beside it. */
  leavesFocus?: boolean;
  children: ReactNode;
}

export function SidePanel({
  label,
  width,
  onResize,
  resizeLabel = label,
  minWidth = 360,
  maxWidth = 960,
  onClose,
  subject,
  leavesFocus,
  children,
}: SidePanelProps) {
  const panel = useRef<HTMLDivElement>(null);
  const cameFrom = useReturnFocus(panel);
  useEscape(onClose, () => document.querySelector('[aria-modal="true"], [data-popup]') !== null);
  const takeFocus = useEffectEvent(() => {
    if (leavesFocus || document.querySelector('[aria-modal="true"]')) return;
    panel.current?.focus({ preventScroll: true });
  });
  useEffect(() => takeFocus(), [subject]);

  return (
    <div
      ref={panel}
      role="dialog"
      aria-label={label}
      tabIndex={-1}
      className={styles.panel}
      style={{ width }}
      onFocus={({ relatedTarget }) => relatedTarget?.closest('main') && cameFrom(relatedTarget)}
    >
      <div className={styles.content}>{children}</div>
      {onResize && (
        <ResizeHandle
          label={resizeLabel}
          width={width}
          min={minWidth}
          max={maxWidth}
          onResize={onResize}
        />
      )}
    </div>
  );
}
