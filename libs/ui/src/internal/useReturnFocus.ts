import { useLayoutEffect, useState, type RefObject } from 'react';

/** Gives the focus back to whatever opened the layer, unless the user has moved on. */
export function useReturnFocus(layer: RefObject<HTMLElement | null>, trigger?: HTMLElement) {
  const [opener] = useState(() => trigger ?? document.activeElement);
  // A table draws a row's cells anew when the row moves, which takes the opener away.
  const [row] = useState(() => opener?.closest('tr'));

  useLayoutEffect(() => {
    const currentLayer = () => layer.current;
    return () => {
      const { activeElement, body } = document;
      const held = activeElement === body || currentLayer()?.contains(activeElement);
      const target = opener?.isConnected ? opener : row;
      if (held && target instanceof HTMLElement) target.focus({ preventScroll: true });
    };
  }, [layer, opener, row]);
}
