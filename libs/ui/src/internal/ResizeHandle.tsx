import { useRef, type KeyboardEvent, type PointerEvent } from 'react';
import styles from '../layers/SidePanel.module.css';

const KEY_STEP = 24;

interface ResizeHandleProps {
  label: string;
  width: number;
  min: number;
  max: number;
  onResize: (width: number) => void;
}

/** The left edge of a panel that is docked on the right. */
export function ResizeHandle({ label, width, min, max, onResize }: ResizeHandleProps) {
  const rightEdge = useRef(0);
  const resize = (wanted: number) => onResize(Math.round(Math.min(max, Math.max(min, wanted))));

  function startDrag(event: PointerEvent) {
    event.preventDefault();
    event.currentTarget.setPointerCapture(event.pointerId);
    rightEdge.current = event.clientX + (event.currentTarget.parentElement?.offsetWidth ?? width);
  }

  function drag(event: PointerEvent) {
    if (event.currentTarget.hasPointerCapture(event.pointerId))
      resize(rightEdge.current - event.clientX);
  }

  function resizeByKey(event: KeyboardEvent) {
    const wanted = {
      ArrowLeft: width + KEY_STEP,
      ArrowRight: width - KEY_STEP,
      Home: min,
      End: max,
    }[event.key];
    if (wanted === undefined) return;
    event.preventDefault();
    resize(wanted);
  }

  const splitter = {
    role: 'separator',
    tabIndex: 0,
    onPointerDown: startDrag,
    onPointerMove: drag,
    onKeyDown: resizeByKey,
  };
  return (
    <div
      {...splitter}
      className={styles.handle}
      aria-label={label}
      aria-orientation="vertical"
      aria-valuenow={width}
      aria-valuemin={min}
      aria-valuemax={max}
    />
  );
}
