import { Boundary } from '#services/errors/Boundary';
import { usePopup } from '@parapet/ui/layers/usePopup';
import type { ComponentType, ReactNode } from 'react';
import styles from './Header.module.css';
import type { HeaderMenuProps } from './menus/items';

interface DropdownProps {
  label: string;
  kind?: 'menu' | 'dialog';
  className?: string;
  content: ComponentType<HeaderMenuProps> & { preload: () => Promise<unknown> };
  children: ReactNode;
}

/** A header button whose content loads as the pointer or the focus reaches it. */
export function Dropdown({
  label,
  kind = 'menu',
  className = styles.tool,
  content: Content,
  children,
}: DropdownProps) {
  const { anchor, close, trigger } = usePopup(kind);
  // The click, if it comes, meets the same failure and shows it.
  const preload = () => void Content.preload().catch(() => undefined);
  return (
    <>
      <button
        type="button"
        className={className}
        aria-label={label}
        title={label}
        onPointerEnter={preload}
        onFocus={preload}
        {...trigger}
      >
        {children}
      </button>
      {anchor && (
        <Boundary>
          <Content anchor={anchor} onClose={close} />
        </Boundary>
      )}
    </>
  );
}
