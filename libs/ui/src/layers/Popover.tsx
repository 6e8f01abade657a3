import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { Floating } from '../internal/Floating';
import { tabbableIn } from '../internal/tabbable';
import { useReturnFocus } from '../internal/useReturnFocus';
import styles from './Popover.module.css';

interface PopoverProps {
  anchor: HTMLElement;
  label: string;
  onClose: () => void;
  width?: number;
  align?: 'start' | 'end';
  /** The distance from the anchor. */
  gap?: number;
  flush?: boolean;
  children: ReactNode;
}

export function Popover({
  anchor,
  label,
  onClose,
  width,
  align = 'start',
  gap,
  flush,
  children,
}: PopoverProps) {
  const content = useRef<HTMLDivElement>(null);
  useReturnFocus(content, anchor);
  useEffect(() => {
    const first =
      content.current?.querySelector<HTMLElement>('[data-autofocus]') ?? content.current;
    first?.focus({ preventScroll: true });
  }, []);

  function leaveByTab(event: KeyboardEvent) {
    if (event.key !== 'Tab' || !content.current?.contains(document.activeElement)) return;
    const stops = tabbableIn(content.current);
    const edges = event.shiftKey ? [content.current, stops[0]] : [stops.at(-1) ?? content.current];
    const active = document.activeElement;
    // Date and time inputs hold several stops of their own.
    if (!edges.some((edge) => edge === active) || active?.matches('[type^="date"], [type="time"]'))
      return;
    if (event.shiftKey) event.preventDefault();
    anchor.focus();
    onClose();
  }

  return (
    <Floating
      role="dialog"
      aria-label={label}
      anchor={anchor}
      gap={gap}
      placement={`bottom-${align}`}
      onClose={onClose}
      onKeyDown={leaveByTab}
      style={{ width }}
    >
      <div ref={content} tabIndex={-1} className={flush ? styles.flush : styles.padded}>
        {children}
      </div>
    </Floating>
  );
}
