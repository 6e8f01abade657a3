import { useState, type KeyboardEvent, type PointerEvent } from 'react';

interface RangeOptions {
  /** Pixels from the chart's left edge to the nearest datum, and back. */
  indexAt: (x: number) => number;
  xOf: (index: number) => number;
  /** The datum that the keyboard is on. */
  cursor: number;
  onRange: (first: number, last: number) => void;
}

/** A run of data, chosen by dragging, or by moving with Shift held and pressing Enter. */
export function useRange({ indexAt, xOf, cursor, onRange }: RangeOptions) {
  const [drag, setDrag] = useState<[anchor: number, end: number]>();
  const [keyAnchor, setKeyAnchor] = useState<number>();
  const ends = drag ?? (keyAnchor === undefined ? undefined : [keyAnchor, cursor]);
  const [first, last] = [Math.min(...(ends ?? [cursor])), Math.max(...(ends ?? [cursor]))];
  const under = ({ clientX, currentTarget }: PointerEvent) =>
    indexAt(clientX - currentTarget.getBoundingClientRect().left);

  function clear() {
    setDrag(undefined);
    setKeyAnchor(undefined);
  }

  function finish() {
    clear();
    onRange(first, last);
  }

  return {
    /** Where to draw it. */
    band: ends && { left: xOf(first - 0.5), width: xOf(last + 0.5) - xOf(first - 0.5) },
    pointerProps: {
      onPointerDown(event: PointerEvent) {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        setDrag([under(event), under(event)]);
      },
      onPointerMove: (event: PointerEvent) => drag && setDrag([drag[0], under(event)]),
      onPointerUp: () => drag && finish(),
      onPointerCancel: clear,
    },
    onKeyDown({ key, shiftKey }: KeyboardEvent) {
      if (key === 'Enter') finish();
      else if (key !== 'Shift')
        setKeyAnchor(shiftKey && key !== 'Tab' ? (keyAnchor ?? cursor) : undefined);
    },
  };
}
