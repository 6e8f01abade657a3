export const TICK_MS = 1_000;
export const POLL_MS = 60_000;
export const REFRESH_DEBOUNCE_MS = 500;
const REPORT_GAP_MS = 5_000;
const WARNING_MS = 60_000;
const EARLY_WARNING = { fromMs: 300_000, toMs: 280_000 };

/** Deadlines, not counters: a hidden tab gets only one tick a minute. */
export interface SessionTimers {
  /** Absent while idle detection is off. */
  idleDeadline?: number;
  sessionDeadline?: number;
  /** The most idle time that the platform has granted, the best guess at its limit. */
  idleLimitMs: number;
  reportedAt?: number;
  hasUnreportedActivity: boolean;
  earlyWarning: 'unknown' | 'ahead' | 'open' | 'done';
  lastWarningDismissed: boolean;
  timedOut?: 'idle' | 'session';
}

export type SessionEvent =
  | { type: 'read'; idleLeftMs?: number; sessionLeftMs?: number }
  | { type: 'tick' | 'activity' | 'activity-elsewhere' | 'continue' };

export const noTimers: SessionTimers = {
  idleLimitMs: 0,
  hasUnreportedActivity: false,
  earlyWarning: 'unknown',
  lastWarningDismissed: false,
};

export const detectsIdle = (state: SessionTimers) => state.idleDeadline !== undefined;

function expire(state: SessionTimers, now: number): SessionTimers {
  const { idleDeadline = Infinity, sessionDeadline = Infinity } = state;
  if (now < Math.min(idleDeadline, sessionDeadline)) return state;
  return { ...noTimers, timedOut: sessionDeadline <= idleDeadline ? 'session' : 'idle' };
}

/** Holds the warning off until the platform has answered with the real deadline. */
function postponeIdle(state: SessionTimers, now: number): SessionTimers {
  if (state.idleDeadline === undefined) return state;
  const grantedMs = Math.max(state.idleLimitMs, WARNING_MS + 2 * REPORT_GAP_MS);
  return { ...state, idleDeadline: now + grantedMs };
}

function apply(state: SessionTimers, event: SessionEvent, now: number): SessionTimers {
  switch (event.type) {
    case 'read': {
      const { idleLeftMs, sessionLeftMs } = event;
      const read = {
        ...state,
        idleDeadline: idleLeftMs === undefined ? undefined : now + idleLeftMs,
        idleLimitMs: Math.max(state.idleLimitMs, idleLeftMs ?? 0),
        sessionDeadline: sessionLeftMs === undefined ? undefined : now + sessionLeftMs,
      };
      return state.hasUnreportedActivity ? postponeIdle(read, now) : read;
    }
    case 'activity':
      return { ...postponeIdle(state, now), hasUnreportedActivity: detectsIdle(state) };
    case 'activity-elsewhere':
      return postponeIdle(state, now);
    case 'continue':
      return {
        ...state,
        earlyWarning: 'done',
        lastWarningDismissed: (state.sessionDeadline ?? Infinity) - now <= WARNING_MS,
      };
    case 'tick':
      return state;
  }
}

function earlyWarning(state: SessionTimers, now: number): SessionTimers['earlyWarning'] {
  const { earlyWarning: current, sessionDeadline } = state;
  if (sessionDeadline === undefined || current === 'open' || current === 'done') return current;
  const leftMs = sessionDeadline - now;
  if (leftMs > EARLY_WARNING.fromMs) return 'ahead';
  // A slow tick can step over the whole window; that must not lose the warning.
  return leftMs >= EARLY_WARNING.toMs || current === 'ahead' ? 'open' : 'done';
}

/** The next state, and whether to report activity to the platform now. */
export function stepSession(
  before: SessionTimers,
  event: SessionEvent,
  now: number,
): { state: SessionTimers; report: boolean } {
  // A fresh answer outranks the old deadlines; any other event comes too late once they have passed.
  const current = event.type === 'read' ? before : expire(before, now);
  if (current.timedOut) return { state: current, report: false };

  const applied = expire(apply(current, event, now), now);
  const state = { ...applied, earlyWarning: earlyWarning(applied, now) };
  // The distance, because the platform's clock can also be set back.
  const isDue = Math.abs(now - (state.reportedAt ?? -Infinity)) >= REPORT_GAP_MS;
  return state.hasUnreportedActivity && detectsIdle(state) && isDue
    ? { state: { ...state, hasUnreportedActivity: false, reportedAt: now }, report: true }
    : { state, report: false };
}

export interface SessionWarning {
  kind: 'idle' | 'session';
  unit: 'second' | 'minute';
  left: number;
}

export function sessionWarning(state: SessionTimers, now: number): SessionWarning | undefined {
  const idleMs = (state.idleDeadline ?? Infinity) - now;
  const sessionMs = (state.sessionDeadline ?? Infinity) - now;
  const seconds = (ms: number) => Math.max(0, Math.ceil(ms / 1_000));

  if (idleMs <= WARNING_MS && idleMs < sessionMs) {
    return { kind: 'idle', unit: 'second', left: seconds(idleMs) };
  }
  if (sessionMs <= WARNING_MS) {
    if (state.lastWarningDismissed) return undefined;
    return { kind: 'session', unit: 'second', left: seconds(sessionMs) };
  }
  if (state.earlyWarning !== 'open' || sessionMs === Infinity) return undefined;
  return { kind: 'session', unit: 'minute', left: Math.ceil(sessionMs / 60_000) };
}
