import { DASHES } from '../filter/pattern';
import { fold } from '../values/fold';

/** Texts are scanned as symbols of seven bits. Many characters share one; all dashes do. */
export const SYMBOL_BITS = 7;
export const START = 1;
export const END = 2;

/** A word's text is folded, so this capital is free to stand for any dash. */
export const DASH_MARK = 'D';
export const DASH_MARK_CODE = DASH_MARK.charCodeAt(0);
export const DASH_CODES = DASHES.map((dash) => dash.charCodeAt(0));

const DASH_SYMBOL = '-'.charCodeAt(0);

/** By UTF-16 code unit. */
export const FOLDED = new Uint16Array(0x10000);
export const SYMBOLS = new Uint8Array(0x10000);

const HAS_CASE = /\p{Changes_When_Casemapped}/u;
for (let code = 0; code < FOLDED.length; code++) {
  const character = String.fromCharCode(code);
  const folded = HAS_CASE.test(character) ? fold(character).charCodeAt(0) : code;
  FOLDED[code] = folded;
  SYMBOLS[code] = folded < 0x80 ? folded : folded % 0x20;
}
for (const code of DASH_CODES) SYMBOLS[code] = DASH_SYMBOL;

export function wordSymbolAt(text: string, index: number): number {
  const code = text.charCodeAt(index);
  return code === DASH_MARK_CODE ? DASH_SYMBOL : (SYMBOLS[code] as number);
}
