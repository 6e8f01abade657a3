import { DASHES } from '../filter/pattern';
import { fold } from '../values/fold';

/** The automaton reads symbols: printable ASCII without case, one for all dashes, one for the rest. */
const OTHER = 0;
export const START = 1;
export const END = 2;

/** The Kelvin sign and the long s, which fold to ASCII letters. */
const ASCII_LOOKALIKES = ['\u212a', '\u017f'];

export const SYMBOLS = new Uint8Array(0x10000).fill(OTHER);

const printable = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index));
const representative = (character: string) => (DASHES.includes(character) ? '-' : fold(character));
const representatives = [...new Set(printable.map(representative))];
for (const character of [...printable, ...ASCII_LOOKALIKES, ...DASHES]) {
  SYMBOLS[character.charCodeAt(0)] = END + 1 + representatives.indexOf(representative(character));
}

export const ALPHABET_SIZE = END + 1 + representatives.length;

/** Whether only this text, in any case, gives these symbols. */
export const isUnambiguous = (text: string): boolean => !/[^ -~]|[-/]/.test(text);
