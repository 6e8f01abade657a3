import { defang } from '../indicators/defang';
import type { Found } from '../indicators/indicator';
import { refang } from '../indicators/refang';
import { CANDIDATE, readCandidate, spaceScripts } from '../indicators/scan';

/** A chat makes a link of `Shop.Top` too. */
const mayBeLinked = (found: Found) => 'type' in found || found.reason === 'code';

/**
 * Defangs the indicators in prose, and leaves its other dots alone.
 * Only `known` can tell the domain `files.zip` from a file of that name.
 */
export function defangProse(text: string, known: ReadonlySet<string> = new Set()): string {
  return text.replace(CANDIDATE, (candidate: string, url?: string) => {
    const [, trimmed = candidate, punctuation = ''] = candidate.endsWith('::')
      ? []
      : (/^(.*[^.,:])([.,:]{1,3})$/.exec(candidate) ?? []);
    // A URL may be half defanged already.
    if (url) return defang(refang(trimmed)) + punctuation;
    const holdsIndicator = spaceScripts(trimmed)
      .split(' ')
      .some(
        (word) => known.has(word.toLowerCase()) || readCandidate(word, false).some(mayBeLinked),
      );
    return holdsIndicator ? defang(trimmed) + punctuation : candidate;
  });
}
