import { isDomainLabel } from './doubts';
import type { Found } from './indicator';
import { readLink } from './read-link';
import { acrossDash, DEFANGED_DOT, readWord, withDots } from './read-word';
import { refang } from './refang';

// No pattern here can backtrack over more than a few characters, which keeps scanning linear.

/** What a decoder leaves of a letter that was saved in another encoding. */
const LOST = '\uFFFD';
const DOT = `[.${DEFANGED_DOT}]`;
const SCHEME = '(?:https?|(?<![a-z])ftps?)://';
const FOOTNOTE = '¹²³⁰⁴-⁹†‡';
const NEVER_IN_URL = `\\s"<>\`|“”„‘’«»…–—―、。「」『』【】${FOOTNOTE}`;
const LETTER = `[\\p{L}\\p{M}\\p{Nd}${DEFANGED_DOT}${LOST}._%+@:-]`;
const RANGE_END = `(?<=[\\d:])/\\d{1,3}(?:${DOT}\\d{1,3}){0,3}(?!/|${DOT}?[\\p{L}\\d])|(?<=\\d${DOT})\\*`;
const WORD = `(?:(?!${SCHEME})${LETTER}|(?<=\\p{L})'(?=\\p{L}{2}))+(?:${RANGE_END})?`;

const WHOLE_URL = `${SCHEME}(?:(?!\\]\\(|[,;]'?${SCHEME}|'[,;]')[^${NEVER_IN_URL}])+`;

/** Matches each URL, as its one group, and each other word. */
export const CANDIDATE = new RegExp(`(${WHOLE_URL})|${WORD}`, 'giu');

const CJK = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}ー';
/** Japanese puts no space between a value and the next word. */
const SCRIPT_CHANGE = new RegExp(`(?<=[${CJK}])(?=[a-z\\d])|(?<=[a-z\\d])(?=[${CJK}])`, 'giu');
export const spaceScripts = (text: string) => text.replace(SCRIPT_CHANGE, ' ');

const IPV4 = `\\d{1,3}(?:${DOT}\\d{1,3}){3}`;
const SPACED_RANGE = new RegExp(`((?<![\\w./${DEFANGED_DOT}])${IPV4}) ?[-–—~〜] ?(?=${IPV4})`, 'g');

/** Undoes defanging and typography, as `scan` needs it. */
export const plainText = (text: string) =>
  spaceScripts(refang(text.replaceAll('（', ' （'), DEFANGED_DOT)).replace(SPACED_RANGE, '$1-');

function isName(found: Found) {
  const type = 'type' in found ? found.type : found.indicator?.type;
  return type === 'domain' || type === 'email';
}

function readDamaged(candidate: string, isUrl: boolean): Found[] {
  const text = withDots(candidate);
  if (isUrl) return [{ reason: 'encoding', text }];
  const parts = candidate.split(LOST).flatMap((part) => readWord(part));
  const mayBeName = [...parts, ...readWord(candidate.replaceAll(LOST, 'x'))].some(isName);
  // Around an IP address or a hash, the lost characters were quotes or spaces.
  const whole = parts.filter((found) => !isName(found));
  return mayBeName ? [...whole, { reason: 'encoding', text }] : whole;
}

/** What one match of `CANDIDATE` holds. */
export function readCandidate(candidate: string, isUrl: boolean, isLabelled = false): Found[] {
  if (candidate.includes(LOST)) return readDamaged(candidate, isUrl);
  return isUrl ? readLink(withDots(candidate)) : readWord(candidate, isLabelled);
}

/** What may stand between a label and its values, as in `"type": "domain", "value": "…"`. */
const FILLER = /^(?:value|indicator|names?|[^\p{L}]*)$/iu;

/** Everything in a `plainText`, with the number of line breaks before it. */
export function* scan(text: string, holdsDomains = false): Generator<[Found, breaks: number]> {
  let [isLabelled, breaks, nextBreak] = [false, 0, text.indexOf('\n')];
  for (const { 0: candidate, 1: url, index } of text.matchAll(CANDIDATE)) {
    for (; nextBreak >= 0 && nextBreak < index; breaks++) {
      nextBreak = text.indexOf('\n', nextBreak + 1);
    }
    const isLabel = isDomainLabel(candidate) && !candidate.includes('.');
    // Markdown's emphasis, as in `_https://a.example/x_`.
    const bare = url && text[index - 1] === '_' ? url.replace(/_{1,2}[.,]?$/, '') : candidate;
    const found = readCandidate(bare, url !== undefined, holdsDomains || isLabelled);
    if (text[index - 1] === '–') found.push(...acrossDash(text, index, candidate));
    isLabelled = isLabel || (isLabelled && (found.length > 0 || FILLER.test(candidate)));
    for (const each of found) yield [each, breaks];
  }
}
