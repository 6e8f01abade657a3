import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  detectsIdle,
  noTimers,
  sessionWarning,
  stepSession,
  type SessionEvent,
} from './session-timers';

const SECOND = 1_000;
const HOURS = 8 * 3_600;

/** Timers read at second 0, driven in seconds. */
function session(idle?: number, absolute?: number) {
  let state = noTimers;
  const reports: number[] = [];
  const send = (at: number, event: SessionEvent) => {
    const step = stepSession(state, event, at * SECOND);
    state = step.state;
    if (step.report) reports.push(at);
    return { ...state, warning: sessionWarning(state, at * SECOND) };
  };
  const read = (at: number, idleLeft?: number, left?: number) =>
    send(at, {
      type: 'read',
      idleLeftMs: idleLeft && idleLeft * SECOND,
      sessionLeftMs: left && left * SECOND,
    });
  const at = (time: number, type: Exclude<SessionEvent['type'], 'read'> = 'tick') =>
    send(time, { type });
  read(0, idle, absolute);
  return { at, read, reports };
}

describe('idle timer', () => {
  test('warns from exactly 60 seconds, and times out at zero', () => {
    const { at } = session(900, HOURS);
    expect(at(839.999).warning).toBeUndefined();
    expect(at(840).warning).toEqual({ kind: 'idle', unit: 'second', left: 60 });
    expect(at(899.999).warning?.left).toBe(1);
    expect(at(900).timedOut).toBe('idle');
    expect(detectsIdle(at(901))).toBe(false);
  });

  test('activity dismisses the warning and is reported', () => {
    const { at, reports } = session(30, HOURS);
    expect(at(29).warning?.kind).toBe('idle');
    expect(at(29.9, 'activity').warning).toBeUndefined();
    expect(at(31).timedOut).toBeUndefined();
    expect(reports).toEqual([29.9]);
  });

  test('activity in another tab postpones it without a second report', () => {
    const { at, reports } = session(900, HOURS);
    at(850, 'activity-elsewhere');
    expect(at(1_000).warning).toBeUndefined();
    expect(reports).toEqual([]);
  });

  test('a mouse move after a long sleep does not revive the session', () => {
    const { at, reports } = session(900, HOURS);
    expect(at(2_000, 'activity').timedOut).toBe('idle');
    expect(reports).toEqual([]);
  });

  test('activity inside the 5 seconds is reported when they end', () => {
    const { at, read, reports } = session(900, HOURS);
    at(10, 'activity');
    at(11, 'activity');
    expect(read(12, 20, HOURS).warning).toBeUndefined();
    [14.999, 15, 30].forEach((time) => at(time));
    expect(reports).toEqual([10, 15]);
  });

  test('is off without timeout settings', () => {
    const { at, reports } = session();
    expect(at(10 * HOURS, 'activity')).toMatchObject({ warning: undefined });
    expect(at(11 * HOURS).timedOut).toBeUndefined();
    expect(reports).toEqual([]);
  });

  test('after a report that did not count, warns truly and reports the next activity', () => {
    const { at, read, reports } = session(900, HOURS);
    at(850, 'activity');
    expect(read(851, 49, HOURS - 851).warning).toMatchObject({ kind: 'idle', left: 49 });
    expect(at(860, 'activity').warning).toBeUndefined();
    expect(reports).toEqual([850, 860]);
  });
});

describe('absolute timer', () => {
  test.each([
    [300.001, undefined],
    [300, 5],
    [280, 5],
    [279.999, undefined],
  ])('a page opened with %f seconds left warns of %s minutes', (left, minutes) => {
    expect(session(undefined, left).at(0).warning?.left).toBe(minutes);
  });

  test('warns once in minutes, then in seconds, and Continue extends nothing', () => {
    const { at } = session(900, 400);
    expect(at(100).warning).toEqual({ kind: 'session', unit: 'minute', left: 5 });
    expect(at(101, 'continue').warning).toBeUndefined();
    expect(at(110).warning).toBeUndefined();
    expect(at(339.999).warning).toBeUndefined();
    expect(at(340).warning).toEqual({ kind: 'session', unit: 'second', left: 60 });
    expect(at(350, 'continue').warning).toBeUndefined();
    expect(at(400).timedOut).toBe('session');
  });

  test('a tick that steps over the early window still warns', () => {
    expect(session(900, 310).at(60).warning).toMatchObject({ unit: 'minute', left: 5 });
  });

  test('the limit that comes first names the time-out', () => {
    expect(session(100, 200).at(500).timedOut).toBe('idle');
    expect(session(200, 100).at(500).timedOut).toBe('session');
  });
});

test('whatever happens, reports are 5 seconds apart and the absolute limit holds', () => {
  const events = fc.tuple(
    fc.integer({ min: 0, max: 30 }),
    fc.constantFrom('tick', 'activity', 'activity-elsewhere', 'continue'),
  );
  fc.assert(
    fc.property(fc.array(events, { maxLength: 80, size: 'max' }), (steps) => {
      const { at, reports } = session(120, 600);
      let time = 0;
      for (const [gap, type] of steps) {
        time += gap;
        const { timedOut, warning } = at(time, type);
        if (time >= 600) expect(timedOut).toBeDefined();
        if (timedOut) expect(warning).toBeUndefined();
      }
      reports.slice(1).forEach((next, i) => expect(next - reports[i]!).toBeGreaterThanOrEqual(5));
    }),
    { seed: 41 },
  );
});
