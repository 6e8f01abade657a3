import { LIMITS } from '../limits';
import type { Document, Value } from '../xml/document';
import { readArray } from './arrays';
import { Cursor } from './cursor';
import { checkNesting, readTree } from './element';
import { ARRAY, Token, Type } from './layout';
import { readTemplate, skipPrologue } from './template';
import { readValue } from './values';

/** A template, a list of each value's size and type, and then the values. */
function readInstance(cursor: Cursor, depth: number): Document {
  const { chunk } = cursor;
  const { root, uses, widestTag, size: emptySize } = readTemplate(cursor);
  const count = cursor.uint32();
  const descriptors = cursor.skip(count * 4);
  const values: Value[] = new Array<Value>(count);
  let size = emptySize;

  for (let index = 0; index < count; index++) {
    const length = chunk.view.getUint16(descriptors + index * 4, true);
    const type = chunk.view.getUint8(descriptors + index * 4 + 2);
    const at = cursor.skip(length);
    const used = uses[index];
    if (!used || length === 0 || type === Type.null) continue;

    if (type === Type.binXml) {
      if (chunk.bytes[at] === Token.endOfFile) continue;
      const inner = readFragment(new Cursor(chunk, at, at + length), depth + 1);
      values[index] = inner;
      size += used * inner.size;
    } else if (type & ARRAY) {
      const items = readArray(chunk, type & ~ARRAY, at, length);
      values[index] = items;
      size += used * (length + items.length * widestTag);
    } else {
      values[index] = readValue(chunk, type, at, length);
      size += used * length;
    }
  }
  return { root, values, size };
}

/** A filled-in template or, as in a forwarded event, a plain element. */
export function readFragment(cursor: Cursor, depth: number): Document {
  checkNesting(depth);
  skipPrologue(cursor);
  const document =
    cursor.peek() === Token.templateInstance
      ? readInstance(cursor, depth)
      : { ...readTree(cursor), values: [] };
  // A few bytes can use a value many times over, at every level.
  if (document.size > LIMITS.renderedCharacters) throw new Error('it expands past the limit');
  return document;
}
