/** Bytes, one a character, as `btoa` takes them. */
type Bytes = string;

const toBytes = (codes: Iterable<number>): Bytes => String.fromCharCode(...codes);

export const utf8 = (text: string): Bytes => toBytes(new TextEncoder().encode(text));

const units = (text: string) => text.split('').map((unit) => unit.charCodeAt(0));

const utf16le = (text: string): Bytes => toBytes(units(text).flatMap((u) => [u & 0xff, u >> 8]));

const utf16be = (text: string): Bytes => toBytes(units(text).flatMap((u) => [u >> 8, u & 0xff]));

export const CHARACTER_SETS = new Map<string, (text: string) => Bytes>([
  ['utf16le', utf16le],
  ['wide', utf16le],
  ['utf16be', utf16be],
  ['utf16', (text) => utf16le(`\ufeff${text}`)],
]);

/** For each of three alignments, the characters that no neighbouring byte has a share in. */
function base64offset(bytes: Bytes): string[] {
  const variants = [0, 1, 2].map((shift) => {
    const start = Math.ceil((shift * 8) / 6);
    const end = Math.floor(((shift + bytes.length) * 8) / 6);
    return btoa(' '.repeat(shift) + bytes).slice(start, end);
  });
  // One byte can leave no character of its own, and nothing would be found everywhere.
  return variants.filter(Boolean);
}

export const BASE64_FORMS = new Map<string, (bytes: Bytes) => string[]>([
  ['base64', (bytes) => [btoa(bytes)]],
  ['base64offset', base64offset],
]);
