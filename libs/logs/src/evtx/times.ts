import { SECONDS_BEFORE_1970 } from './layout';

const SECONDS_A_DAY = 86_400;
const TWO_DIGITS = Array.from({ length: 60 }, (_, n) => String(n).padStart(2, '0'));
const padded = (n: number, width: number) => String(n).padStart(width, '0');

/** Formatting a date is slow, and neighbouring records share theirs. */
let lastDay = { number: NaN, text: '' };

/** With all seven digits of the fraction, as Windows shows it. */
export function fileTime(view: DataView, at: number): string {
  // Long division by halves, as the ticks do not fit a double.
  const high = view.getUint32(at + 4, true);
  const rest = (high % 10_000) * 2 ** 32 + view.getUint32(at, true);
  const milliseconds = Math.floor(high / 10_000) * 2 ** 32 + Math.floor(rest / 10_000);
  const ticks = (milliseconds % 1000) * 10_000 + (rest % 10_000);
  const seconds = Math.floor(milliseconds / 1000) - SECONDS_BEFORE_1970;

  const day = Math.floor(seconds / SECONDS_A_DAY);
  if (day !== lastDay.number) {
    const text = new Date(day * SECONDS_A_DAY * 1000).toISOString().slice(0, -13);
    lastDay = { number: day, text };
  }
  const second = seconds - day * SECONDS_A_DAY;
  const hour = TWO_DIGITS[Math.floor(second / 3600)];
  const minute = TWO_DIGITS[Math.floor(second / 60) % 60];
  return `${lastDay.text}${hour}:${minute}:${TWO_DIGITS[second % 60]}.${padded(ticks, 7)}Z`;
}

export function systemTime(view: DataView, at: number): string {
  const part = (index: number, width = 2) => padded(view.getUint16(at + index * 2, true), width);
  // The third is the day of the week.
  return `${part(0, 4)}-${part(1)}-${part(3)}T${part(4)}:${part(5)}:${part(6)}.${part(7, 3)}Z`;
}
