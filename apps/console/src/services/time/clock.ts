import { useEffect, useState } from 'react';

// Less than this is the network's delay, not a moved clock.
const JUMP_MS = 2_000;

let offsetMs = 0;
const jumpListeners = new Set<() => void>();

/** The platform's time in milliseconds, whatever this computer's clock says. */
export const now = (): number => Date.now() + offsetMs;

/** A time that was read from this computer's clock, as the platform's. */
export const platformTime = (localMs: number): number => localMs + offsetMs;

export function syncClock(serverTimeMs: number): void {
  const jumped = Math.abs(serverTimeMs - now()) > JUMP_MS;
  offsetMs = serverTimeMs - Date.now();
  if (jumped) jumpListeners.forEach((listener) => listener());
}

/** Calls back when the platform's time turns out to have moved; returns the way to stop. */
export function onClockJump(listener: () => void): () => void {
  jumpListeners.add(listener);
  return () => void jumpListeners.delete(listener);
}

const tickers = new Map<number, { timer: number; listeners: Set<() => void> }>();

/** One timer for each interval, so that the ages in a list are all renewed in one frame. */
function onTick(intervalMs: number, listener: () => void): () => void {
  const listeners = tickers.get(intervalMs)?.listeners ?? new Set();
  if (listeners.size === 0) {
    const timer = window.setInterval(() => listeners.forEach((each) => each()), intervalMs);
    tickers.set(intervalMs, { timer, listeners });
  }
  listeners.add(listener);
  return () => {
    listeners.delete(listener);
    if (listeners.size === 0) clearInterval(tickers.get(intervalMs)?.timer);
  };
}

/** Calls back at this interval and whenever the time jumps; returns the way to stop. */
export function watchClock(intervalMs: number, listener: () => void): () => void {
  const stopTicking = onTick(intervalMs, listener);
  const stopListening = onClockJump(listener);
  return () => {
    stopTicking();
    stopListening();
  };
}

/** The platform's time, renewed at this interval and whenever it jumps. */
export function useNow(intervalMs = 30_000): number {
  const [time, setTime] = useState(now);
  useEffect(() => watchClock(intervalMs, () => setTime(now())), [intervalMs]);
  return time;
}
