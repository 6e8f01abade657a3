import type { JsonLayout } from '../batch';
import { LIMITS } from '../limits';

const [QUOTE, BACKSLASH, NEWLINE] = [0x22, 0x5c, 0x0a];
export const [OPEN_BRACE, CLOSE_BRACE] = [0x7b, 0x7d];
const [OPEN_BRACKET, CLOSE_BRACKET] = [0x5b, 0x5d];

/** No string holds a line break, and inner objects are indented further: so this starts a record. */
export const lineStart = (layout: JsonLayout) => Buffer.from(`\n${layout.indent}{`);

const followsRecord = (bytes: Buffer, at: number) =>
  /\}\s*,?\s*$/.test(bytes.toString('latin1', Math.max(0, at - 16), at));

export function lastJsonRecord(bytes: Buffer, layout: JsonLayout): number {
  const line = bytes.lastIndexOf(lineStart(layout));
  if (line >= 0) return line + 1;
  let at = bytes.lastIndexOf(layout.opening);
  while (at > 0 && !followsRecord(bytes, at)) at = bytes.lastIndexOf(layout.opening, at - 1);
  return at;
}

export function nextJsonRecord(bytes: Buffer, layout: JsonLayout): number {
  const line = bytes.indexOf(lineStart(layout));
  return line >= 0 ? line + 1 : bytes.indexOf(layout.opening);
}

/** What may stand between records: an array's punctuation, evtx_dump's headings, byte order marks. */
export function skipFiller(bytes: Buffer, at: number): number {
  for (let byte; (byte = bytes[at]) !== undefined;) {
    if (byte <= 0x20 || byte === 0x2c || byte === OPEN_BRACKET || byte === CLOSE_BRACKET) at++;
    else if (byte === OPEN_BRACE) break;
    else {
      const filler = /^(?:Record \d+|\xef\xbb\xbf)/.exec(bytes.toString('latin1', at, at + 32));
      if (!filler) break;
      at += filler[0].length;
    }
  }
  return at;
}

/** CloudTrail's list and its end, with the token that `lookup-events` puts after it. */
const WRAPPING = /^(?:\{\s*"(?:Records|Events)"\s*:\s*\[|\}|"NextToken"\s*:\s*(?:"[^"]*"|null))/;
const LONGEST_WRAPPING = 2048;

/** As `skipFiller`, and past an object that only holds the list of records. */
export function skipWrapping(bytes: Buffer, from: number): number {
  for (let at = skipFiller(bytes, from); ;) {
    const wrapping = WRAPPING.exec(bytes.toString('latin1', at, at + LONGEST_WRAPPING));
    if (!wrapping) return at;
    at = skipFiller(bytes, at + wrapping[0].length);
  }
}

export const TOO_DEEP = -2;

/** Just after the object that starts at `start`; negative if it does not end. */
export function objectEnd(bytes: Buffer, start: number): number {
  let depth = 0;
  for (let at = start; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) {
      for (at++; at < bytes.length && bytes[at] !== QUOTE; at++) {
        if (bytes[at] === NEWLINE) return -1;
        if (bytes[at] === BACKSLASH) at++;
      }
    } else if (byte === OPEN_BRACE || byte === OPEN_BRACKET) {
      if (++depth > LIMITS.nesting) return TOO_DEEP;
    } else if ((byte === CLOSE_BRACE || byte === CLOSE_BRACKET) && --depth === 0) return at + 1;
  }
  return -1;
}
