import { useEffect, useRef, type ReactNode } from 'react';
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
  children,
}: SidePanelProps) {
  const panel = useRef<HTMLDivElement>(null);
  useReturnFocus(panel);
  useEscape(onClose, () => document.querySelector('[aria-modal="true"], [data-popup]') !== null);
  useEffect(() => {
    if (!document.querySelector('[aria-modal="true"]'))
      panel.current?.focus({ preventScroll: true });
  }, []);

  return (
    <div
      ref={panel}
      role="dialog"
      aria-label={label}
      tabIndex={-1}
      className={styles.panel}
      style={{ width }}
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
