import type { Indicator } from './indicator';
import { readIndicator } from './recognise';

// No pattern here can backtrack over more than a few characters, which keeps scanning linear.

/** Stands for a dot that was written `[.]`, until the word around it has been read. */
export const DEFANGED_DOT = '\uE000';

const SCHEME = '(?:https?|(?<![a-z])ftps?)://';
const NEVER_IN_URL = '\\s"<>`|“”„‘’«»…、。「」『』【】';
const WORD = `(?:(?!${SCHEME})[\\p{L}\\p{M}\\p{N}${DEFANGED_DOT}._%+@:-]|(?<=\\p{L})'(?=\\p{L}{2}))+`;

const WHOLE_URL = `${SCHEME}(?:(?!\\]\\(|[,;]'?${SCHEME}|'[,;]')[^${NEVER_IN_URL}])+`;

/** Matches each URL, as its one group, and each other word. */
export const CANDIDATE = new RegExp(`(${WHOLE_URL})|${WORD}`, 'giu');

const OPENING: Partial<Record<string, string>> = { ')': '(', ']': '[', '}': '{' };

/** Drops the punctuation of the sentence, but not a bracket that the URL itself opened. */
function trimUrl(url: string): string {
  const count = (character: string) => url.split(character).length - 1;
  const unopened = new Map(
    Object.entries(OPENING).map(([close, open = '']) => [close, count(close) - count(open)]),
  );
  let end = url.length;
  for (; end > 0; end--) {
    const last = url.charAt(end - 1);
    const spare = unopened.get(last) ?? 0;
    if (spare > 0) unopened.set(last, spare - 1);
    else if (!".,;:!?'*".includes(last)) break;
  }
  return url.slice(0, end);
}

function trimWord(word: string): string {
  let [start, end] = [0, word.length];
  while (end > 0 && '._%+@-'.includes(word.charAt(end - 1))) end--;
  const leading = word.endsWith('_') ? '._%+@-' : '.%+@-';
  while (start < end && leading.includes(word.charAt(start))) start++;
  return word.slice(start, end);
}

const withDots = (text: string) => text.replaceAll(DEFANGED_DOT, '.');

const readWhole = (word: string) =>
  readIndicator(trimWord(withDots(word)), word.includes(DEFANGED_DOT));

const CJK = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}ー';
/** Japanese puts no space between a value and the next word. */
const SCRIPT_CHANGE = new RegExp(`(?<=[${CJK}])(?=[a-z\\d])|(?<=[a-z\\d])(?=[${CJK}])`, 'giu');
export const spaceScripts = (text: string) => text.replace(SCRIPT_CHANGE, ' ');

const EMBEDDED =
  /(?<![a-z\d])[\da-f]{32,64}(?![a-z\d])|(?<![a-z\d.])\d{1,3}(?:\.\d{1,3}){3}(?![a-z\d]|\.\d)/gi;

function readWord(word: string): Indicator[] {
  if (word.length < 32 && !/[.:\uE000]/.test(word)) return [];
  const unlabelled = word.replace(/^[\w-]{0,20}[g-z][\w-]{0,20}:/i, '').replace(/(?<!:):$/, '');
  const whole = readWhole(unlabelled);
  if (whole) return [whole];
  // A label, a port or a range: `C2:203.0.113.48:443`, `192.0.2.1-192.0.2.9`, `<hash>.exe`.
  return word.split(/:|\.{2,}/).flatMap((part) => {
    const embedded = () => withDots(part).match(EMBEDDED) ?? [];
    return readWhole(part) ?? embedded().flatMap((value) => readIndicator(value, false) ?? []);
  });
}

/** The indicators in one match of `CANDIDATE`. */
export function readCandidate(candidate: string, isUrl: boolean): Indicator[] {
  if (!isUrl) return readWord(candidate);
  const url = readIndicator(trimUrl(withDots(candidate)), false);
  return url ? [url] : [];
}
