import { useLayoutEffect, useRef, type FocusEvent } from 'react';

const controlsOf = (row: Element) => [...row.querySelectorAll<HTMLElement>('a, button, input')];

/**
 * DataTable draws a row's cells anew when the row moves, as all do when an alert arrives. Gives
 * the `onFocus` that lets the focus return to the same control of the same row.
 */
export function useKeptFocus() {
  const last = useRef<{ control: HTMLElement; row: Element; index: number }>(undefined);

  useLayoutEffect(() => {
    if (!last.current || last.current.control === document.activeElement) return;
    const { control, row, index } = last.current;
    last.current = undefined;
    if (!control.isConnected && document.activeElement === document.body)
      controlsOf(row)[index]?.focus({ preventScroll: true });
  });

  return ({ target: control }: FocusEvent<HTMLElement>) => {
    const row = control.closest('tr');
    last.current = row ? { control, row, index: controlsOf(row).indexOf(control) } : undefined;
  };
}
