import { doubtAbout, nearMiss } from './doubts';
import type { Found } from './indicator';
import { readRange } from './ranges';
import { readIndicator } from './recognise';

/** Stands for a dot that was written `[.]`, until the word around it has been read. */
export const DEFANGED_DOT = '\uE000';

export const withDots = (text: string) => text.replaceAll(DEFANGED_DOT, '.');

function trimWord(word: string): string {
  let [start, end] = [0, word.length];
  while (end > 0 && '._%+@-'.includes(word.charAt(end - 1))) end--;
  const leading = word.endsWith('_') ? '._%+@-' : '.%+@-';
  while (start < end && leading.includes(word.charAt(start))) start++;
  return word.slice(start, end);
}

function readWhole(word: string, isLabelled: boolean): Found[] | undefined {
  const text = trimWord(withDots(word));
  const indicator = readIndicator(text, true);
  if (!indicator) return readRange(text);
  const isSure = indicator.type !== 'domain' || word.includes(DEFANGED_DOT);
  const reason = isSure ? undefined : doubtAbout(text, isLabelled);
  return [reason ? { reason, text, indicator } : indicator];
}

const EMBEDDED =
  /(?<![a-z\d])[\da-f]{32,64}(?![a-z\d])|(?<![a-z\d.])\d{1,3}(?:\.\d{1,3}){3}(?![a-z\d]|\.\d)/gi;

/** Such as `<hash>.exe`. */
function readParts(part: string, isLabelled: boolean): Found[] {
  const text = trimWord(withDots(part));
  const embedded = (text.match(EMBEDDED) ?? []).flatMap((each) => readIndicator(each, false) ?? []);
  if (embedded.length > 0) return embedded;
  const missed = nearMiss(text, isLabelled || part.includes(DEFANGED_DOT));
  return missed ? [missed] : [];
}

/** `C2` and `AAAA` could start an IPv6 address, but none in use starts like this. */
const HEX_LABEL = /^(?:[a-f][\da-f]{0,2}|aaaa):(?=[\da-f]{4}:)/i;
const LABEL = /^[\w-]{0,20}[g-z][\w-]{0,20}:/i;

const mayHoldAny = (word: string) => word.length >= 30 || /[.:\uE000]./.test(word);

/** The indicators in one word. `isLabelled`: the text before it says that domains follow. */
export function readWord(word: string, isLabelled = false): Found[] {
  if (!mayHoldAny(word)) return [];
  const isDomain = isLabelled || /^(?:domain|fqdn):/i.test(word);
  const unlabelled = word
    .replace(LABEL, '')
    .replace(HEX_LABEL, '')
    .replace(/(?<!:):$/, '');
  // Else it has a label, a port or a path: `C2:203.0.113.48:443`.
  return (
    readWhole(unlabelled, isDomain) ??
    word
      .split(/:|\.{2,}/)
      .filter(mayHoldAny)
      .flatMap(
        (part) =>
          readWhole(part, isDomain) ??
          part.split('/').flatMap((each) => readWhole(each, isDomain) ?? readParts(each, isDomain)),
      )
  );
}

/** A word processor may have set the hyphen of a name as the dash that stands before `word`. */
export function acrossDash(text: string, index: number, word: string): Found[] {
  const before = text.slice(Math.max(0, index - 64), index);
  const [start = ''] = /(?<![\w.\uE000–-])[a-z\d][\w–-]*–$/i.exec(before) ?? [];
  const written = trimWord(withDots(start + word));
  const indicator = start ? readIndicator(written.replaceAll('–', '-'), true) : undefined;
  return indicator?.type === 'domain' ? [{ reason: 'dash', text: written, indicator }] : [];
}
