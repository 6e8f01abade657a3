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
  { position, cased }: ReferenceTest,
  value: FieldValue,
  otherValue: FieldValue,
): boolean {
  const texts = (from: FieldValue) =>
    (typeof from === 'string' ? [from] : from).map((text) => (cased ? text : fold(text)));
  const others = texts(otherValue);
  return texts(value).some((text) => others.some((other) => HOLDS[position](text, other)));
}
