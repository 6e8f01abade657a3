import { DASHES } from '../filter/pattern';

/** Texts are scanned as symbols of seven bits: ASCII without case, with a few kinds merged. */
export const SYMBOL_BITS = 7;
export const START = 1;
export const END = 2;
const OTHER = 3;

export const SYMBOLS = new Uint8Array(0x10000).fill(OTHER);

function treat(character: string, as: string): void {
  SYMBOLS[character.charCodeAt(0)] = as.charCodeAt(0);
}

for (let code = 0x20; code < 0x7f; code++) {
  treat(String.fromCharCode(code), String.fromCharCode(code).toLowerCase());
}
for (const dash of DASHES) treat(dash, '-');
// The Kelvin sign and the long s are the only other letters that fold to ASCII.
treat('\u212a', 'k');
treat('\u017f', 's');

export const symbolAt = (text: string, index: number): number =>
  SYMBOLS[text.charCodeAt(index)] as number;

/** In a word, this en dash stands for any dash; a hyphen or a slash stands only for itself. */
export const EVERY_DASH = '\u2013';

/** Whether a word with this text is found only where the text is, in any case. */
export const isUnambiguous = (text: string): boolean => !/[^ -~]/.test(text);
