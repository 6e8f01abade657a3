import { extractIndicators } from './extract';
import type { Indicator } from './indicator';
import { recognise } from './recognise';
import { refang, unwrap } from './refang';

function indicatorsIn(text: string): Indicator[] {
  const found = extractIndicators(text);
  return 'refused' in found ? [] : found.indicators;
}

/** Such as `SHA256:`, `C2 server: ` or `"url": `, but not a scheme, a drive or an IPv6 group. */
const LABEL = /^"?\p{L}[\p{L}\d _()-]{1,30}"? ?[:=：](?![/\\])\s*/u;
const NAME_LABEL = /^(?:host|computer|device|user|account|alert)(?: ?name| ?id)?:\s*/i;
const DISPLAY_NAME = /^[^<>]*<(?=[^<>\s]+@[^<>\s]+>[.,;]?$)/;

/** The one indicator, if the rest of the text only labels it, wraps it or comments on it. */
function soleIndicator(text: string) {
  const [indicator, ...others] = indicatorsIn(text);
  if (!indicator || others.length > 0) return undefined;
  const value = refang(text)
    .replace(/^<a [^>]*?href/i, 'href')
    .replace(DISPLAY_NAME, '')
    .replace(LABEL, '')
    .replace(/ ?[—–>].*$/, '')
    .replace(/ ?([-~]) ?(?=\d)| (?=\[\d+\]$)/g, '$1');
  const isPath =
    ['domain', 'md5', 'sha1', 'sha256'].includes(indicator.type) && /[/\\]/.test(value);
  const isAddressWithPath = indicator.type === 'ip' && /\\|\/(?![\d.]+\W*$)/.test(value);
  // The label that is now gone may have vouched for it.
  const isInValue = indicatorsIn(`domain ${value}`).length > 0;
  return isInValue && !/\s/.test(value) && !isPath && !isAddressWithPath ? indicator : undefined;
}

/** A name that was copied with its brackets or the punctuation after it. Plain words keep theirs. */
function bareName(text: string) {
  const name = unwrap(
    text
      .replace(NAME_LABEL, '')
      .replace(/(?<=\S)[.,;:!?]$/, '')
      .replace(/^\((.*)\)$|^\[(.*)\]$/, '$1$2'),
  );
  const isName = /^[\p{L}\d][\p{L}\d._\\$-]*$/u.test(name);
  const isMarked = NAME_LABEL.test(text) || /\p{L}.*[\d._\\$-]./u.test(name);
  return isName && isMarked ? name : text;
}

/** What to ask the platform for. Text that is no indicator loses only its wrapping and defanging. */
export function readSearch(text: string): { keyword: string; indicator?: Indicator } {
  const value = unwrap(text);
  const indicator = soleIndicator(value) ?? (value.includes('/') ? undefined : recognise(value));
  if (indicator) return { keyword: indicator.value, indicator };
  const isDefanged = /[[({](?:\.|@|-|dot)[\])}]|^hxxp/i.test(value);
  return { keyword: bareName(isDefanged ? refang(value) : value) };
}

/** The indicators in a search that is more than one. In quotes, it is a phrase and names none. */
export function namedInSearch(text: string): Indicator[] {
  const trimmed = text.trim();
  const isQuoted = unwrap(trimmed) !== trimmed && /\s/.test(trimmed);
  const found = isQuoted ? undefined : extractIndicators(text);
  if (!found || 'refused' in found) return [];
  // In a list with commas, `a.zip` is one of the values. In a command line it is a file.
  const all = [...found.indicators, ...found.skipped.flatMap(({ indicator }) => indicator ?? [])];
  const isList = all.length > 1 && /^[^\s,;]+(?: ?[,;] ?[^\s,;]+)+[,;]?$/.test(trimmed);
  return isList ? all : found.indicators;
}

/** The id that a search could be, such as `WB-9001`. */
export const alertIdIn = (keyword: string) =>
  /^[a-z]{2,3}-(?=.*\d)[\da-f][\da-f-]{2,}$/i.test(keyword) ? keyword.toUpperCase() : undefined;
