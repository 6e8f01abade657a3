import { spaceCells } from './cells';
import { LOOKUP_LIMITS, type Indicator } from './indicator';
import { refang } from './refang';
import { CANDIDATE, DEFANGED_DOT, readCandidate, spaceScripts } from './scan';

export interface Extraction {
  /** Each once, in the order of the text. */
  indicators: Indicator[];
  repeats: number;
  /** URLs left out because they are longer than a lookup takes. */
  overlong: number;
}

export interface Refusal {
  refused: 'tooLarge' | 'tooMany' | 'notText';
}

/** Finds the indicators in prose, a list or a table, in time linear in its length. */
export function extractIndicators(text: string): Extraction | Refusal {
  const { bytes, indicators: most, valueLength } = LOOKUP_LIMITS;
  if (text.length > bytes || new TextEncoder().encode(text).length > bytes) {
    return { refused: 'tooLarge' };
  }
  const plain = spaceCells(spaceScripts(refang(text, DEFANGED_DOT)));
  const found = new Map<string, Indicator>();
  let [repeats, overlong] = [0, 0];

  for (const [candidate, url] of plain.matchAll(CANDIDATE)) {
    for (const indicator of readCandidate(candidate, url !== undefined)) {
      if (indicator.value.length > valueLength) overlong++;
      else if (found.has(indicator.value)) repeats++;
      else found.set(indicator.value, indicator);
    }
    if (found.size > most) return { refused: 'tooMany' };
  }
  return { indicators: [...found.values()], repeats, overlong };
}

/** A workbook, a PDF, UTF-16, or a name whose letters were saved in a legacy code page. */
const UNREADABLE = /^%PDF|\0|\uFFFD[\w-]{0,63}[[(]?\.[\])]?[a-z]{2}/i;

/** The same for a file's text, which is refused where reading it as UTF-8 would mislead. */
export function extractFromFile(text: string): Extraction | Refusal {
  return UNREADABLE.test(text) ? { refused: 'notText' } : extractIndicators(text);
}
