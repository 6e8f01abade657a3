import { Menu as PrimeMenu } from 'primereact/menu';
import { useId, type KeyboardEvent, type ReactNode } from 'react';
import { Floating } from '../internal/Floating';
import { menuModel, type MenuItem } from '../internal/menu-model';
import styles from './Menu.module.css';

export type { MenuItem };

interface MenuProps {
  anchor: HTMLElement;
  label: string;
  items: readonly MenuItem[];
  onClose: () => void;
  /** Text above the items, such as who is signed in. */
  header?: ReactNode;
}

export function Menu({ anchor, label, items, onClose, header }: MenuProps) {
  const id = useId();

  // The focus goes back first, so that a dialog which the item opens returns it to the anchor too.
  function leave() {
    anchor.focus({ preventScroll: true });
    onClose();
  }

  const { model, parts } = menuModel(items, id, leave);
  const menu = {
    className: styles.items,
    'aria-label': label,
    'data-autofocus': true,
    onKeyDown: ({ key }: KeyboardEvent) => key === 'Tab' && leave(),
  };
  return (
    <Floating anchor={anchor} onClose={onClose} className={styles.menu}>
      {header && <div className={styles.header}>{header}</div>}
      <PrimeMenu id={id} unstyled model={model} pt={{ ...parts, menu }} />
    </Floating>
  );
}
