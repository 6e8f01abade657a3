import { clsx } from 'clsx';
import { ContextMenu as PrimeContextMenu } from 'primereact/contextmenu';
import { useEffect, useId, useRef, useState } from 'react';
import type { KeyboardEvent, MouseEvent, ReactNode } from 'react';
import layer from '../internal/layer.module.css';
import { menuModel, type MenuItem } from '../internal/menu-model';
import { tabbableIn } from '../internal/tabbable';
import { AT_ONCE, TopLayer } from '../internal/TopLayer';
import { useDismiss } from '../internal/useDismiss';
import styles from './Menu.module.css';

interface ContextMenuProps {
  label: string;
  items: readonly MenuItem[];
  /** Should hold a link or button, so that the keyboard can reach the menu. */
  children: ReactNode;
}

interface Opening {
  anchor: HTMLElement;
  click: MouseEvent;
}

/** Not every system turns these keys into a right-click. */
function openByKey(event: KeyboardEvent) {
  const { key, shiftKey, target } = event;
  if (!(key === 'ContextMenu' || (key === 'F10' && shiftKey)) || !(target instanceof Element))
    return;
  event.preventDefault();
  const { left: clientX, bottom: clientY } = target.getBoundingClientRect();
  target.dispatchEvent(new PointerEvent('contextmenu', { bubbles: true, clientX, clientY }));
}

export function ContextMenu({ label, items, children }: ContextMenuProps) {
  const [opening, setOpening] = useState<Opening>();

  function open(click: MouseEvent) {
    const { target, currentTarget } = click;
    click.preventDefault();
    click.stopPropagation();
    const anchor =
      tabbableIn(currentTarget).find((stop) => target instanceof Node && stop.contains(target)) ??
      currentTarget.firstElementChild;
    if (anchor instanceof HTMLElement) setOpening({ anchor, click });
  }

  return (
    <>
      <span
        role="presentation"
        style={{ display: 'contents' }}
        onContextMenu={open}
        onKeyDown={openByKey}
      >
        {children}
      </span>
      {opening && (
        <OpenMenu {...opening} label={label} items={items} onClose={() => setOpening(undefined)} />
      )}
    </>
  );
}

type OpenMenuProps = Opening & Omit<ContextMenuProps, 'children'> & { onClose: () => void };

function OpenMenu({ anchor, click, label, items, onClose }: OpenMenuProps) {
  const id = useId();
  const menu = useRef<PrimeContextMenu>(null);
  const list = useRef<HTMLElement>(null);
  useDismiss(list, onClose);
  useEffect(() => menu.current?.show(click), [click]);

  function takeFocus(host: HTMLElement) {
    list.current = host.querySelector('ul');
    list.current?.focus({ preventScroll: true });
  }

  function leave() {
    anchor.focus({ preventScroll: true });
    onClose();
  }

  const { model, parts } = menuModel(items, id, leave);
  const root = { className: clsx(layer.panel, styles.menu), 'data-popup': true };
  return (
    <TopLayer near={anchor}>
      {(host) => (
        <PrimeContextMenu
          ref={menu}
          id={id}
          unstyled
          appendTo={host}
          model={model}
          onHide={leave}
          pt={{
            ...parts,
            root,
            menu: { className: styles.items, role: 'menu', 'aria-label': label },
            transition: { ...AT_ONCE, onEnter: () => takeFocus(host) },
          }}
        />
      )}
    </TopLayer>
  );
}
