import { useEffect, useEffectEvent, type RefObject } from 'react';
import { useEscape } from './useEscape';

/**
 * Closes a layer on Escape, unless another lies on it, and on a press outside. PrimeReact would
 * close the modal or drawer below it too, and does not notice a press in a frame.
 */
export function useDismiss(
  content: RefObject<HTMLElement | null>,
  onClose: () => void,
  toggle?: HTMLElement,
) {
  const layer = () => content.current?.closest('[data-popup]');
  useEscape(onClose, () => layer()?.querySelector('[data-popup]') != null);

  const closeIfOutside = useEffectEvent((event: Event) => {
    if (!event.composedPath().some((node) => node === layer() || node === toggle)) onClose();
  });
  useEffect(() => {
    const listener = (event: Event) => closeIfOutside(event);
    // A press in a frame never reaches this document; it only takes the focus away.
    const onBlur = (event: Event) =>
      document.activeElement instanceof HTMLIFrameElement && listener(event);
    document.addEventListener('pointerdown', listener, true);
    window.addEventListener('blur', onBlur);
    return () => {
      document.removeEventListener('pointerdown', listener, true);
      window.removeEventListener('blur', onBlur);
    };
  }, []);
}
