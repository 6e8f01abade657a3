import { sameElement } from '../xml/document';
import { Cursor, type Chunk, type Template } from './cursor';
import { readTree, skipInstruction } from './element';
import { Token } from './layout';

/** The next template's offset and a GUID come before the size. */
const SIZE_OFFSET = 20;

export function skipPrologue(cursor: Cursor) {
  for (;;) {
    const token = cursor.peek();
    if (token === Token.fragment) cursor.skip(4);
    else if (token === Token.instructionTarget) skipInstruction(cursor);
    else return;
  }
}

const MOST_SHARED = 2048;
const known = new Map<number, Template>();

/**
 * Each chunk defines its templates afresh. Using the one seen before keeps what was compiled from
 * it. The id only finds a candidate: a damaged or forged template must not stand in for another.
 */
function shared(id: number, template: Template): Template {
  const earlier = known.get(id);
  if (earlier && sameElement(earlier.root, template.root)) return earlier;
  if (known.size >= MOST_SHARED) known.clear();
  known.set(id, template);
  return template;
}

function define(chunk: Chunk, offset: number): Template | Error {
  try {
    const start = offset + SIZE_OFFSET + 4;
    const cursor = new Cursor(chunk, start, start + chunk.view.getUint32(start - 4, true));
    skipPrologue(cursor);
    return shared(chunk.view.getInt32(offset + 4, true), readTree(cursor));
  } catch (cause) {
    return new Error('its template is damaged', { cause });
  }
}

/** A reference to a template; at its first use in a chunk the definition follows. */
export function readTemplate(cursor: Cursor): Template {
  const { chunk } = cursor;
  cursor.skip(6);
  const offset = cursor.uint32();
  if (offset === cursor.at) {
    cursor.skip(SIZE_OFFSET);
    cursor.skip(cursor.uint32());
  }
  let template = chunk.templates.get(offset);
  if (!template) chunk.templates.set(offset, (template = define(chunk, offset)));
  if (template instanceof Error) throw template;
  return template;
}
