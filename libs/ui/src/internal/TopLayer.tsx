import { PrimeReactContext } from 'primereact/api';
import { useState, type ContextType, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import styles from './layer.module.css';

/** PrimeReact's overlays throw on a scroll or a resize when they have no settings. */
const SETTINGS = { cssTransition: true, zIndex: {} } as ContextType<typeof PrimeReactContext>;

const HOMES = '[data-popup], [role="dialog"], [role="alertdialog"], main, header, nav, aside';

/** For a `pt.transition`: the overlay is placed and removed at once, even one that starts open. */
export const AT_ONCE = { appear: true, exit: false, timeout: 0 };

interface TopLayerProps {
  /** Screen readers look for a layer in the dialog or landmark of what opened it. */
  near?: HTMLElement;
  /** Given the element for a PrimeReact overlay's `appendTo`. */
  children: (host: HTMLElement) => ReactNode;
}

/** A place above everything else, which no modal, drawer or scrolling box cuts off. */
export function TopLayer({ near, children }: TopLayerProps) {
  const [host] = useState(() => document.createElement('div'));
  const [attach] = useState(() => (layer: HTMLElement | null) => {
    layer?.append(host);
    layer?.showPopover();
  });
  const layer = <span ref={attach} popover="manual" className={styles.top} />;
  return (
    <>
      {near ? createPortal(layer, near.closest(HOMES) ?? document.body) : layer}
      <PrimeReactContext value={SETTINGS}>{children(host)}</PrimeReactContext>
    </>
  );
}
