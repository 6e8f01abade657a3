import { Fragment, useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { Floating } from '../internal/Floating';
import { MenuEntry, type MenuItem } from '../internal/MenuEntry';
import { useReturnFocus } from '../internal/useReturnFocus';
import styles from './Menu.module.css';

export type { MenuItem };

interface MenuProps {
  anchor: HTMLElement;
  label: string;
  items: readonly MenuItem[];
  onClose: () => void;
  /** Text above the items, such as who is signed in. */
  header?: ReactNode;
  align?: 'start' | 'end';
  point?: { x: number; y: number };
}

const entriesOf = (menu: HTMLElement | null) => [
  ...(menu?.querySelectorAll<HTMLElement>('[role^="menuitem"]') ?? []),
];

export function Menu({ anchor, label, items, onClose, header, align = 'start', point }: MenuProps) {
  const menu = useRef<HTMLDivElement>(null);
  useReturnFocus(menu, anchor);
  useEffect(() => entriesOf(menu.current)[0]?.focus({ preventScroll: true }), []);

  // The focus goes back first, so that a dialog which the item opens returns it to the anchor too.
  function leave() {
    anchor.focus({ preventScroll: true });
    onClose();
  }

  function navigate(event: KeyboardEvent) {
    const { key } = event;
    if (key === 'Tab') return leave();
    if (key === 'Escape' || key === 'Enter' || event.ctrlKey || event.metaKey || event.altKey)
      return;
    event.preventDefault();
    event.stopPropagation();
    const entries = entriesOf(menu.current);
    const from = entries.findIndex((entry) => entry === document.activeElement);
    if (key === ' ') return entries[from]?.click();
    const target = {
      ArrowDown: (from + 1) % entries.length,
      ArrowUp: Math.max(from, 0) - 1,
      Home: 0,
      End: -1,
    }[key];
    if (target !== undefined) return entries.at(target)?.focus();
    if (key.length > 1) return;
    const onward = [...entries.slice(from + 1), ...entries];
    onward.find((entry) => entry.textContent.toLowerCase().startsWith(key.toLowerCase()))?.focus();
  }

  return (
    <Floating
      anchor={anchor}
      point={point}
      placement={`bottom-${align}`}
      onClose={onClose}
      className={styles.menu}
    >
      {header && <div className={styles.header}>{header}</div>}
      <div
        ref={menu}
        role="menu"
        aria-label={label}
        tabIndex={-1}
        className={styles.items}
        onKeyDown={navigate}
      >
        {items.map((item, index) => (
          <Fragment key={index}>
            {item.separatorBefore && index > 0 && <hr className={styles.separator} />}
            <MenuEntry item={item} onChosen={leave} />
          </Fragment>
        ))}
      </div>
    </Floating>
  );
}
