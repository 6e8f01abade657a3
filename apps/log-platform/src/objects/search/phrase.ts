import { q, type Query } from '../query';
import { EVERY_EVENT, lowered } from '../reach';

const wordsOf = (phrase: string) => phrase.split(/\s+/);
const escaped = (word: string) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** Any white space stands for any other: nobody sees that cmd.exe puts two spaces after a program. */
export const phrasePattern = (phrase: string) => wordsOf(phrase).map(escaped).join('[\\s\u00a0]+');

export const longestWord = (phrase: string) =>
  wordsOf(phrase).reduce((longest, word) => (word.length > longest.length ? word : longest));

export const holdsPhrase = (text: Query, phrase: string) =>
  /\s/.test(phrase)
    ? q`regexp_matches(${text}, ${phrasePattern(phrase)}, 'i')`
    : q`contains(lower(${text}), lower(${phrase}))`;

/** The reach of a search for one of these phrases, in whatever field. */
export const nearPhrases = (...phrases: string[]) =>
  phrases.includes('') ? EVERY_EVENT : lowered(null, phrases.map(longestWord), 'anywhere');
