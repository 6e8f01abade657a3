import type { Comparison } from '../filter/filter';

type Numeric = number | bigint;

const INTEGER = /^(?:[+-]?\d{1,40}|0x[\da-f]{1,32})$/i;
const DECIMAL = /^[+-]?(?:\d{1,40}(?:\.\d{0,40})?|\.\d{1,40})(?:e[+-]?\d{1,3})?$/i;

/** Reads decimal and hexadecimal. Integers stay exact. */
export function parseNumber(text: string): Numeric | undefined {
  const trimmed = text.trim();
  if (INTEGER.test(trimmed)) return BigInt(trimmed);
  return DECIMAL.test(trimmed) ? Number(trimmed) : undefined;
}

export const COMPARISONS: Record<Comparison, (left: Numeric, right: Numeric) => boolean> = {
  // Strict equality tells a bigint from an equal number.
  eq: (left, right) => left <= right && left >= right,
  lt: (left, right) => left < right,
  lte: (left, right) => left <= right,
  gt: (left, right) => left > right,
  gte: (left, right) => left >= right,
};
