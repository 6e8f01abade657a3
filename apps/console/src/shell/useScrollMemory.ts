import { customerIn } from '#services/navigation/keep-customer';
import { useLayoutEffect, useRef, type RefObject, type UIEvent } from 'react';
import { useLocation } from 'react-router';

/** Where each history entry was left. */
const positions = new Map<string, number>();

/** Rows may come after the first frame, so it tries until they have, or the user takes over. */
function scrollOnceThere(scroller: HTMLElement, top: number): () => void {
  const observer = new MutationObserver(attempt);
  const listening = new AbortController();
  function stop() {
    observer.disconnect();
    listening.abort();
  }
  function attempt() {
    scroller.scrollTo(0, top);
    if (Math.abs(scroller.scrollTop - top) < 1) stop();
  }
  observer.observe(scroller, { childList: true, subtree: true });
  for (const input of ['wheel', 'pointerdown', 'keydown']) {
    addEventListener(input, stop, { passive: true, signal: listening.signal });
  }
  attempt();
  return stop;
}

/**
 * Starts a new page at its top, and returns to where the user was on Back and Forward. A new query,
 * such as a drawer or a filter, moves nothing. The router's `<ScrollRestoration>` knows only the
 * window, which never scrolls here: the page and the drawer each scroll by themselves.
 */
export function useScrollMemory(scroller: RefObject<HTMLElement | null>) {
  const { key, pathname, search } = useLocation();
  const page = `${customerIn(search)} ${pathname}`;
  const entry = `${key} ${page}`;
  const shown = useRef({ page, top: 0 });

  useLayoutEffect(() => {
    let stop: (() => void) | undefined;
    if (scroller.current && shown.current.page !== page) {
      shown.current = { page, top: positions.get(entry) ?? 0 };
      stop = scrollOnceThere(scroller.current, shown.current.top);
    }
    return () => {
      stop?.();
      positions.set(entry, shown.current.top);
    };
  }, [scroller, page, entry]);

  // Noted as it happens: by the time a page has been left, the next one has changed the height.
  return ({ currentTarget }: UIEvent) => void (shown.current.top = currentTarget.scrollTop);
}
