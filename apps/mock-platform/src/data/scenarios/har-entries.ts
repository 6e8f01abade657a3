import { endOfString } from '@parapet/platform-server/json-size';
import type { Har } from 'har-format';

const [QUOTE, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"[]{}');
const ENTRIES = Buffer.from('"entries"');
/** Of the list in `{"log": {"entries": [`. */
const LIST_DEPTH = 3;

/**
 * Hands over the bytes of each entry of a HAR file, so that the whole is never on the heap. Gives
 * back who wrote the file, and whether it stops short, as one does whose writer was interrupted.
 */
export function splitHar(file: Buffer, onEntry: (entry: Buffer) => void) {
  let depth = 0;
  let isAfterKey = false;
  let listStart: number | undefined;
  let entryStart = 0;

  function describe(listEnd?: number) {
    const isCut = listEnd === undefined;
    const rest = isCut ? Buffer.from(']}}') : file.subarray(listEnd);
    const withoutEntries = Buffer.concat([file.subarray(0, listStart), rest]);
    const har = JSON.parse(new TextDecoder().decode(withoutEntries)) as Partial<Har> | null;
    if (!Array.isArray(har?.log?.entries)) throw new Error('It is not a HAR file.');
    return { creator: (har.log as Partial<Har['log']>).creator?.name, isCut };
  }

  for (let at = 0; at < file.length; at++) {
    const byte = file[at];
    if (byte === QUOTE) {
      const end = endOfString(file, at);
      if (depth === LIST_DEPTH - 1) isAfterKey = ENTRIES.equals(file.subarray(at, end + 1));
      at = end;
    } else if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
      depth++;
      if (depth === LIST_DEPTH && isAfterKey) listStart = at + 1;
      if (depth === LIST_DEPTH + 1) entryStart = at;
    } else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) {
      depth--;
      if (listStart === undefined) continue;
      if (depth === LIST_DEPTH) onEntry(file.subarray(entryStart, at + 1));
      if (depth < LIST_DEPTH) return describe(at);
    }
  }
  if (listStart === undefined) throw new Error('It is not a HAR file.');
  return describe();
}
