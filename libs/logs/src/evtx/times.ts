import { SECONDS_BEFORE_1970 } from './layout';

const SECONDS_A_DAY = 86_400;
const padded = (n: number, width: number) => String(n).padStart(width, '0');
const digit = (n: number, place: number) => 0x30 + (((n / place) | 0) % 10);
const [COLON, POINT, Z] = [0x3a, 0x2e, 0x5a];

/** Formatting a date is slow, and neighbouring records share theirs. */
let lastDay = { number: NaN, text: '' };

/** With all seven digits of the fraction, as Windows shows it. */
export function fileTime(view: DataView, at: number): string {
  // Long division by halves, as the ticks do not fit a double.
  const high = view.getUint32(at + 4, true);
  const rest = (high % 10_000) * 2 ** 32 + view.getUint32(at, true);
  const restMs = Math.floor(rest / 10_000);
  const milliseconds = Math.floor(high / 10_000) * 2 ** 32 + restMs;
  const seconds = Math.floor(milliseconds / 1000);
  const ticks = (milliseconds - seconds * 1000) * 10_000 + rest - restMs * 10_000;

  const day = Math.floor(seconds / SECONDS_A_DAY);
  if (day !== lastDay.number) {
    const midnight = new Date((day * SECONDS_A_DAY - SECONDS_BEFORE_1970) * 1000);
    lastDay = { number: day, text: midnight.toISOString().slice(0, -13) };
  }
  const ofDay = (seconds - day * SECONDS_A_DAY) | 0;
  const minute = ((ofDay / 60) | 0) % 60;
  const second = ofDay % 60;
  // prettier-ignore
  return lastDay.text + String.fromCharCode(
    digit(ofDay, 36_000), digit(ofDay, 3600), COLON,
    digit(minute, 10), digit(minute, 1), COLON,
    digit(second, 10), digit(second, 1), POINT,
    digit(ticks, 1e6), digit(ticks, 1e5), digit(ticks, 1e4), digit(ticks, 1000),
    digit(ticks, 100), digit(ticks, 10), digit(ticks, 1), Z,
  );
}

export function systemTime(view: DataView, at: number): string {
  const part = (index: number, width = 2) => padded(view.getUint16(at + index * 2, true), width);
  // The third is the day of the week.
  return `${part(0, 4)}-${part(1)}-${part(3)}T${part(4)}:${part(5)}:${part(6)}.${part(7, 3)}Z`;
}
