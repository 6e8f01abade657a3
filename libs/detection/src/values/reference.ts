import type { FieldValue } from '../event';
import type { ReferenceTest } from '../filter/filter';
import type { Position } from '../filter/pattern';
import { fold } from './fold';

const HOLDS: Record<Position, (text: string, other: string) => boolean> = {
  whole: (text, other) => text === other,
  start: (text, other) => text.startsWith(other),
  end: (text, other) => text.endsWith(other),
  anywhere: (text, other) => text.includes(other),
};

export function referenceMatches(
  test: ReferenceTest,
  value: FieldValue,
  other: FieldValue,
): boolean {
  if (typeof value !== 'string') return value.some((text) => referenceMatches(test, text, other));
  if (typeof other !== 'string') return other.some((text) => referenceMatches(test, value, text));
  // Folding keeps the length, so most pairs need none.
  if (test.position === 'whole' && value.length !== other.length) return false;
  const holds = HOLDS[test.position];
  return test.cased ? holds(value, other) : holds(fold(value), fold(other));
}
