import { afterEach, describe, expect, test, vi } from 'vitest';
import { dayjs } from './dayjs';
import { calendarDay, momentsShowing, utcOffset, wallClock } from './zones';

afterEach(() => vi.unstubAllEnvs());

describe.each(['UTC', 'America/New_York', 'Europe/London'])('on a computer in %s', (ownZone) => {
  const moveThere = () => vi.stubEnv('TZ', ownZone);

  test.each([
    // New York skips the first of these, and London the second.
    ['Asia/Tokyo', '2026-03-07T17:30Z', '2026-03-08 02:30', 'UTC+09:00'],
    ['Asia/Tokyo', '2026-03-28T16:30Z', '2026-03-29 01:30', 'UTC+09:00'],
    ['Europe/London', '2026-01-15T23:59Z', '2026-01-15 23:59', 'UTC+00:00'],
    ['America/St_Johns', '2026-01-15T03:30Z', '2026-01-15 00:00', 'UTC-03:30'],
    ['Asia/Kathmandu', '2026-07-15T18:15Z', '2026-07-16 00:00', 'UTC+05:45'],
  ])('%s at %s shows %s, %s', (zone, moment, wall, offset) => {
    moveThere();
    const ms = Date.parse(moment);
    expect(wallClock(ms, zone).format('YYYY-MM-DD HH:mm')).toBe(wall);
    expect(calendarDay(ms, zone)).toBe(wall.slice(0, 10));
    expect(utcOffset(zone, ms)).toBe(offset);
  });

  test('Berlin shows 02:30 twice in autumn, and an hour later in spring', () => {
    moveThere();
    const inUtc = (wall) =>
      momentsShowing(dayjs.utc(wall), 'Europe/Berlin').map((moment) => moment.format('HH:mm'));
    expect(inUtc('2026-10-25 02:30')).toEqual(['00:30', '01:30']);
    expect(inUtc('2026-03-29 02:30')).toEqual(['01:30']);
  });
});

test("today ends at midnight in the console's time zone", () => {
  const time = Date.parse('2026-03-01T15:00:00Z');
  expect(calendarDay(time - 1, 'Asia/Tokyo')).toBe('2026-03-01');
  expect(calendarDay(time, 'Asia/Tokyo')).toBe('2026-03-02');
});
