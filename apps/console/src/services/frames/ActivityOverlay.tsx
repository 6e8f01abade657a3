import { useEffect, useState } from 'react';
import { noteActivity } from '#services/session/timers';
import styles from './ActivityOverlay.module.css';

const INTERVAL_MS = 5_000;
const CAPTURE_MS = 20;

/** A frame keeps its mouse moves to itself, so this sheet catches the pointer for an instant. */
export function ActivityOverlay() {
  const [isCapturing, setCapturing] = useState(false);
  useEffect(() => {
    const timer = setTimeout(
      () => setCapturing(!isCapturing),
      isCapturing ? CAPTURE_MS : INTERVAL_MS,
    );
    return () => clearTimeout(timer);
  }, [isCapturing]);

  return (
    <div
      className={styles.overlay}
      style={{ pointerEvents: isCapturing ? 'auto' : 'none' }}
      onPointerMove={noteActivity}
    />
  );
}
