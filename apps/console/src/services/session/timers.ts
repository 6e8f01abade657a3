import type { Schemas } from '@parapet/api-contract';
import {
  detectsIdle,
  noTimers,
  POLL_MS,
  REFRESH_DEBOUNCE_MS,
  sessionWarning,
  stepSession,
  TICK_MS,
  type SessionEvent,
} from '@parapet/domain/session/session-timers';
import { QueryObserver } from '@tanstack/react-query';
import { shallow } from 'zustand/shallow';
import { client } from '#services/api/client';
import { handleFailure } from '#services/api/failures';
import { queryClient } from '#services/api/query-client';
import { retryHeaders } from '#services/api/retry-keys';
import { onLiveMessage } from '#services/live/messages';
import { now, onClockJump } from '#services/time/clock';
import { useSession } from './state';
import { onTabMessage, tellOtherTabs } from './tabs';

const SESSION_PATH = '/ui/uic/v3/session';
const ACTIVITY_EVENTS = ['pointermove', 'pointerdown', 'keydown', 'wheel', 'touchmove'];

let timers = noTimers;
let refreshTimer: number | undefined;

const isOver = () => useSession.getState().timedOut !== undefined;

function dispatch(event: SessionEvent): void {
  if (isOver()) return;
  const { state, report } = stepSession(timers, event, now());
  timers = state;
  const warning = sessionWarning(state, now());
  if (state.timedOut || !shallow(useSession.getState().warning, warning)) {
    useSession.setState({ warning, timedOut: state.timedOut });
  }
  // In a task of its own, so that the key or click that caused it does not wait.
  if (report) setTimeout(() => void reportActivity());
}

function share(event: SessionEvent): void {
  dispatch(event);
  if (!isOver()) tellOtherTabs({ type: 'timers', event });
}

/** A failure is logged and otherwise leaves the deadlines as they are. */
export async function readSession({ startUp = false } = {}) {
  try {
    return (await client.GET(SESSION_PATH)).data;
  } catch (error) {
    console.warn('The session could not be read.', error);
    handleFailure(error, { startUp });
    return undefined;
  }
}

function accept(status: Schemas['SessionStatus'] | undefined): void {
  if (!status) return;
  const left = status.isFoundation ? status.timeoutLeft : undefined;
  share({
    type: 'read',
    idleLeftMs: left?.idleTimeoutLeft,
    sessionLeftMs: left?.sessionTimeoutLeft,
  });
}

/** Reads the session each minute: until a first reading has come, and while it can go idle. */
function pollSession(hasReading: boolean): void {
  async function poll() {
    dispatch({ type: 'tick' });
    if (isOver() || (hasReading && !detectsIdle(timers))) return null;
    const status = await readSession();
    hasReading ||= status !== undefined;
    accept(status);
    return status ?? null;
  }

  const observer = new QueryObserver(queryClient, {
    queryKey: ['get', SESSION_PATH],
    queryFn: poll,
    // Only the interval asks: not the start, an invalidation or the network's return.
    initialData: null,
    staleTime: 'static',
    refetchInterval: () => !isOver() && POLL_MS,
    refetchIntervalInBackground: true,
  });
  observer.subscribe(() => undefined);
}

function refreshSoon(): void {
  clearTimeout(refreshTimer);
  refreshTimer = window.setTimeout(() => {
    if (!isOver()) void readSession().then(accept);
  }, REFRESH_DEBOUNCE_MS);
}

async function reportActivity(): Promise<void> {
  tellOtherTabs({ type: 'timers', event: { type: 'activity-elsewhere' } });
  try {
    await client.POST('/ui/uic/v3/activeStatus', {
      body: { isActive: true },
      headers: retryHeaders(),
    });
  } catch (error) {
    handleFailure(error);
  }
  // After a failure too: the warning must go by the real deadline, and the next activity reports again.
  refreshSoon();
}

/** Counts as the user's doing: for input that the page cannot see, such as a hosted module's. */
export const noteActivity = () => dispatch({ type: 'activity' });

export const continueSession = () => share({ type: 'continue' });

/** Runs the idle and absolute timers from the first reading, for as long as the page lives. */
export function startTimers(first: Schemas['SessionStatus'] | undefined): void {
  accept(first);
  if (first && !(first.isFoundation && first.timeoutLeft)) return;

  setInterval(() => dispatch({ type: 'tick' }), TICK_MS);
  pollSession(first !== undefined);

  // Not `scroll` itself, which a page that moves on its own would fire.
  for (const name of ACTIVITY_EVENTS) {
    window.addEventListener(name, noteActivity, { capture: true, passive: true });
  }
  document.addEventListener('visibilitychange', () => dispatch({ type: 'tick' }));
  window.addEventListener('online', refreshSoon);
  onClockJump(() => {
    dispatch({ type: 'tick' });
    refreshSoon();
  });
  onLiveMessage(({ type }) => type === 'clock' && refreshSoon());
  onTabMessage((message) => {
    if (message.type !== 'timers') return;
    // This tab slept through another's activity, so the session is alive after all.
    if (isOver() && message.event.type === 'activity-elsewhere') location.reload();
    else dispatch(message.event);
  });
}
