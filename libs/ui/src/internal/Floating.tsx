import { clsx } from 'clsx';
import { OverlayPanel } from 'primereact/overlaypanel';
import { useCallback, useEffect, useRef, type HTMLAttributes, type ReactNode } from 'react';
import styles from './layer.module.css';
import { AT_ONCE, TopLayer } from './TopLayer';
import { useDismiss } from './useDismiss';
import { useReturnFocus } from './useReturnFocus';

interface FloatingProps extends HTMLAttributes<HTMLDivElement> {
  anchor: HTMLElement;
  onClose: () => void;
  children: ReactNode;
}

/** A panel beside its anchor. It gives the focus to its `data-autofocus`, and back on closing. */
export function Floating({ anchor, onClose, className, children, ...rest }: FloatingProps) {
  const panel = useRef<OverlayPanel>(null);
  const content = useRef<HTMLDivElement>(null);
  useReturnFocus(content, anchor);
  useDismiss(content, onClose, anchor);
  useEffect(() => panel.current?.show(null, anchor), [anchor]);

  const attach = useCallback((element: HTMLDivElement) => {
    content.current = element;
    const first = element.querySelector<HTMLElement>('[data-autofocus]') ?? element;
    first.focus({ preventScroll: true });
    const sizes = new ResizeObserver(() => panel.current?.align());
    sizes.observe(element);
    return () => sizes.disconnect();
  }, []);

  const root = { ...rest, className: clsx(styles.panel, className), 'data-popup': true };
  return (
    <TopLayer near={anchor}>
      {(host) => (
        <OverlayPanel
          ref={panel}
          unstyled
          appendTo={host}
          dismissable={false}
          closeOnEscape={false}
          pt={{ root, transition: AT_ONCE }}
        >
          <div ref={attach} tabIndex={-1} className={styles.content}>
            {children}
          </div>
        </OverlayPanel>
      )}
    </TopLayer>
  );
}
