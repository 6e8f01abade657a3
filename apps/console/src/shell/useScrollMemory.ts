import { stateOf } from '#services/navigation/history-state';
import { customerIn } from '#services/navigation/keep-customer';
import { useEffectEvent, useLayoutEffect, useRef, type RefObject, type UIEvent } from 'react';
import { useLocation } from 'react-router';

/** Where each history entry was left, and each page last. */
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
  const location = useLocation();
  const { key, pathname, search } = location;
  const page = `${customerIn(search)} ${pathname}`;
  const entry = `${key} ${page}`;
  const top = useRef(0);
  const leftAt = useEffectEvent(
    () => positions.get(entry) ?? (stateOf(location).resumes ? positions.get(page) : 0),
  );

  useLayoutEffect(
    () => () => {
      positions.set(entry, top.current);
      positions.set(page, top.current);
    },
    [entry, page],
  );
  useLayoutEffect(() => {
    top.current = leftAt() ?? 0;
    return scroller.current ? scrollOnceThere(scroller.current, top.current) : undefined;
  }, [scroller, page]);

  // Noted as it happens: by the time a page has been left, the next one has changed the height.
  return ({ currentTarget }: UIEvent) => void (top.current = currentTarget.scrollTop);
}
