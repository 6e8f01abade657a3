import { LOOKUP_LIMITS, type Found } from './indicator';
import { readIndicator } from './recognise';
import { linksInQuery, unwrapLink } from './wrappers';

const OPENING: Partial<Record<string, string>> = { ')': '(', ']': '[', '}': '{' };

/** Drops the punctuation and footnotes of the sentence, but not a bracket that the URL opened. */
function trimUrl(url: string): string {
  const count = (character: string) => url.split(character).length - 1;
  const unopened = new Map(
    Object.entries(OPENING).map(([close, open = '']) => [close, count(close) - count(open)]),
  );
  let end = url.length;
  for (; end > 0; end--) {
    const last = url.charAt(end - 1);
    const spare = unopened.get(last) ?? 0;
    const footnote = last === ']' && /\[\^?\d{1,3}\]$/.exec(url.slice(Math.max(0, end - 6), end));
    if (footnote) end -= footnote[0].length - 1;
    else if (spare > 0) unopened.set(last, spare - 1);
    else if (!".,;:!?'*\\".includes(last)) break;
  }
  return url.slice(0, end);
}

/** Wrappers are long, but none of a URL that a lookup takes is longer than this. */
const LONGEST_WRAPPER = 8 * LOOKUP_LIMITS.valueLength;

/** What a URL in a text stands for. */
export function readLink(written: string): Found[] {
  const text = trimUrl(written);
  if (text.length > LONGEST_WRAPPER) return [{ reason: 'overlong', text }];
  if (text.endsWith('://')) return [];
  if (!readIndicator(text, false)) return [{ reason: 'malformed', text }];

  const { link, isSealed, domain = '' } = unwrapLink(text);
  const indicator = readIndicator(link, false);
  if (!indicator) return [{ reason: 'malformed', text }];
  if (indicator.value.length > LOOKUP_LIMITS.valueLength) return [{ reason: 'overlong', text }];
  if (isSealed) {
    const named = readIndicator(domain, true);
    return [...(named ? [named] : []), { reason: 'wrapper', text: link, indicator }];
  }
  const inner = linksInQuery(link).flatMap((each): Found[] => {
    const target = readIndicator(each, false);
    const fits = target && target.value.length <= LOOKUP_LIMITS.valueLength;
    return fits ? [{ reason: 'innerLink', text: each, indicator: target }] : [];
  });
  return [indicator, ...inner];
}
