import { useState, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react';
import { tabbableIn } from '../internal/tabbable';
import { Menu, type MenuItem } from './Menu';

interface ContextMenuProps {
  label: string;
  items: readonly MenuItem[];
  /** Should hold a link or button, so that the keyboard can reach the menu. */
  children: ReactNode;
}

export function ContextMenu({ label, items, children }: ContextMenuProps) {
  const [opened, setOpened] = useState<{ anchor: HTMLElement; point: { x: number; y: number } }>();

  function open(event: KeyboardEvent | MouseEvent, point?: { x: number; y: number }) {
    const { target, currentTarget } = event;
    event.preventDefault();
    event.stopPropagation();
    const anchor =
      tabbableIn(currentTarget).find((stop) => target instanceof Node && stop.contains(target)) ??
      currentTarget.firstElementChild ??
      currentTarget;
    if (!(anchor instanceof HTMLElement)) return;
    const { left, bottom } = anchor.getBoundingClientRect();
    setOpened({ anchor, point: point ?? { x: left, y: bottom } });
  }

  return (
    <>
      <span
        role="presentation"
        style={{ display: 'contents' }}
        onContextMenu={(event) => open(event, { x: event.clientX, y: event.clientY })}
        onKeyDown={(event) =>
          (event.key === 'ContextMenu' || (event.key === 'F10' && event.shiftKey)) && open(event)
        }
      >
        {children}
      </span>
      {opened && (
        <Menu {...opened} label={label} items={items} onClose={() => setOpened(undefined)} />
      )}
    </>
  );
}
