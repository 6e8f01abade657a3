import { useLayoutEffect, useRef, useState, type RefObject } from 'react';

/** A table draws a row's cells anew when the row moves, which takes the opener away. */
const withRow = (opener: Element | null) => ({ opener, row: opener?.closest('tr') });

/**
 * Gives the focus back to whatever opened the layer, unless the user has moved on. A layer that
 * stays open beside the page calls the result with each element that it is entered from.
 */
export function useReturnFocus(layer: RefObject<HTMLElement | null>, trigger?: HTMLElement) {
  const [first] = useState(() => withRow(trigger ?? document.activeElement));
  const origin = useRef(first);

  useLayoutEffect(() => {
    const current = () => ({ element: layer.current, ...origin.current });
    return () => {
      const { element, opener, row } = current();
      const { activeElement, body } = document;
      const held = activeElement === body || element?.contains(activeElement);
      const target = opener?.isConnected ? opener : row;
      if (held && target instanceof HTMLElement) target.focus({ preventScroll: true });
    };
  }, [layer]);

  return (opener: Element) => void (origin.current = withRow(opener));
}
