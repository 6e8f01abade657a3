/** Far more than any real data has, and far less than overflows the stack of what walks it. */
export const MOST_DEPTH = 1000;
export const TOO_DEEP = `is nested more than ${MOST_DEPTH.toLocaleString('en')} levels deep`;

/** Roughly what each part of parsed JSON takes on the heap. */
export const HEAP_BYTES = { container: 56, item: 16, character: 2 };

const [QUOTE, BACKSLASH, COMMA] = Buffer.from('"\\,');
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('[]{}');

/** The index of the quote that ends the JSON string at `start`, or the length if none does. */
export function endOfString(json: string | Buffer, start: number) {
  const codeAt = (at: number) => (typeof json === 'string' ? json.charCodeAt(at) : json[at]);
  for (let at = start + 1; at < json.length; at++) {
    const code = codeAt(at);
    if (code === QUOTE) return at;
    if (code === BACKSLASH) at++;
  }
  return json.length;
}

/** Measures JSON before it is parsed, as a short text can be a very large or very deep value. */
export function measureJson(text: string) {
  let heapBytes = text.length * HEAP_BYTES.character;
  let depth = 0;
  let deepest = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) at = endOfString(text, at);
    else if (code === COMMA) heapBytes += HEAP_BYTES.item;
    else if (code === CLOSE_OBJECT || code === CLOSE_LIST) depth--;
    else if (code === OPEN_OBJECT || code === OPEN_LIST) {
      heapBytes += HEAP_BYTES.container;
      deepest = Math.max(deepest, ++depth);
    }
  }
  return { heapBytes, isTooDeep: deepest > MOST_DEPTH, isUnfinished: depth > 0 };
}

export const isTooDeep = (text: string) => text.length > MOST_DEPTH && measureJson(text).isTooDeep;
