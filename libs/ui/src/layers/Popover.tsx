import type { CSSProperties, KeyboardEvent, ReactNode } from 'react';
import { Floating } from '../internal/Floating';
import { tabbableIn } from '../internal/tabbable';
import styles from './Popover.module.css';

interface PopoverProps {
  anchor: HTMLElement;
  label: string;
  onClose: () => void;
  width?: number;
  /** The distance from the anchor. */
  gap?: number;
  flush?: boolean;
  children: ReactNode;
}

export function Popover({ anchor, label, onClose, width, gap = 6, flush, children }: PopoverProps) {
  function leaveByTab({ key, shiftKey, target, currentTarget: panel, nativeEvent }: KeyboardEvent) {
    // React also bubbles keys from a popover that lies on this one.
    if (key !== 'Tab' || !(target instanceof HTMLElement)) return;
    if (target.closest('[data-popup]') !== panel) return;
    const onward = shiftKey ? Node.DOCUMENT_POSITION_PRECEDING : Node.DOCUMENT_POSITION_FOLLOWING;
    if (tabbableIn(panel).some((stop) => target.compareDocumentPosition(stop) & onward)) return;
    if (shiftKey) nativeEvent.preventDefault();
    anchor.focus();
    onClose();
  }

  return (
    <Floating
      role="dialog"
      aria-label={label}
      anchor={anchor}
      onClose={onClose}
      onKeyDown={leaveByTab}
      className={flush ? undefined : styles.padded}
      style={{ width, '--gap': `${gap}px` } as CSSProperties}
    >
      {children}
    </Floating>
  );
}
