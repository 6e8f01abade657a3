import { LOOKUP_LIMITS, type Found, type Indicator, type Skipped } from './indicator';

export interface Extraction {
  /** Each once, in the order of the text. */
  indicators: Indicator[];
  repeats: number;
  skipped: Skipped[];
}

export interface Refusal {
  refused: 'tooLarge' | 'tooMany' | 'notText';
}

/** Enough to recognise a skipped value by. */
const QUOTED_LENGTH = 300;

/** Lists each value once, and none as skipped that is looked up after all. */
export function collect(...sources: Iterable<Found>[]): Extraction | Refusal {
  const indicators = new Map<string, Indicator>();
  const skipped = new Map<string, Skipped>();
  let repeats = 0;
  for (const source of sources) {
    for (const found of source) {
      if ('reason' in found) {
        const key = found.indicator?.value ?? found.text;
        const text = found.text.slice(0, QUOTED_LENGTH);
        if (!skipped.has(key)) {
          skipped.set(key, { ...found, text: text === found.text ? text : `${text}…` });
        }
      } else if (indicators.has(found.value)) repeats++;
      else indicators.set(found.value, found);
      if (indicators.size > LOOKUP_LIMITS.indicators) return { refused: 'tooMany' };
    }
  }
  for (const value of indicators.keys()) skipped.delete(value);
  return { indicators: [...indicators.values()], repeats, skipped: [...skipped.values()] };
}
