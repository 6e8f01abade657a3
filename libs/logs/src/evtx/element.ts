import { LIMITS } from '../limits';
import type { Attribute, Element, Part } from '../xml/document';
import type { Cursor, Template } from './cursor';
import { CHUNK_BYTES, MORE, Token } from './layout';

type Measures = Omit<Template, 'root'>;

const ENTITIES = new Map(Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" }));

const unexpected = (token: number) =>
  new Error(`it has an unexpected token, 0x${token.toString(16)}`);

export function checkNesting(depth: number) {
  if (depth > LIMITS.nesting) throw new Error(`it nests deeper than ${LIMITS.nesting}`);
}

/** Undefined, with nothing read, if neither text nor a place for a value comes next. */
function readPart(cursor: Cursor, measures: Measures): Part | undefined {
  let text: string;
  switch (cursor.peek() & ~MORE) {
    case Token.substitution:
    case Token.optionalSubstitution: {
      const index = cursor.chunk.view.getUint16(cursor.skip(4) + 1, true);
      measures.uses[index] = (measures.uses[index] ?? 0) + 1;
      return index;
    }
    case Token.text:
      cursor.skip(2);
      text = cursor.text();
      break;
    case Token.cdata:
      cursor.skip(1);
      text = cursor.text();
      break;
    case Token.characterReference:
      cursor.skip(1);
      text = String.fromCharCode(cursor.uint16());
      break;
    case Token.entityReference: {
      cursor.skip(1);
      const name = cursor.name();
      text = ENTITIES.get(name) ?? `&${name};`;
      break;
    }
    default:
      return undefined;
  }
  measures.size += text.length;
  return text;
}

function readAttributes(cursor: Cursor, measures: Measures): Attribute[] {
  const attributes: Attribute[] = [];
  cursor.skip(4);
  while ((cursor.peek() & ~MORE) === Token.attribute) {
    cursor.skip(1);
    const name = cursor.name();
    const parts: Part[] = [];
    for (let part; (part = readPart(cursor, measures)) !== undefined;) parts.push(part);
    measures.size += name.length + 4;
    attributes.push({ name, parts });
  }
  return attributes;
}

function readElement(cursor: Cursor, measures: Measures, depth: number): Element {
  checkNesting(depth);
  const token = cursor.uint8();
  if ((token & ~MORE) !== Token.openStart) throw unexpected(token);
  // Outside a template the dependency id may be missing. Then a name's offset stands here.
  const hasDependency = cursor.chunk.view.getUint32(cursor.at + 4, true) >= CHUNK_BYTES;
  cursor.skip(hasDependency ? 6 : 4);

  const sizeBefore = measures.size;
  const name = cursor.name();
  const attributes = token & MORE ? readAttributes(cursor, measures) : [];
  measures.size += 2 * (name.length + depth + 3);
  measures.widestTag = Math.max(measures.widestTag, measures.size - sizeBefore);
  const element: Element = { name, attributes, content: [] };

  const close = cursor.uint8();
  if (close === Token.closeEmpty) return element;
  if (close !== Token.closeStart) throw unexpected(close);
  for (let next; (next = cursor.peek()) !== Token.end;) {
    if (next === Token.instructionTarget) skipInstruction(cursor);
    else
      element.content.push(readPart(cursor, measures) ?? readElement(cursor, measures, depth + 1));
  }
  cursor.skip(1);
  return element;
}

export function skipInstruction(cursor: Cursor) {
  cursor.skip(1);
  cursor.name();
  if (cursor.uint8() !== Token.instructionData) throw new Error('an instruction in it has no data');
  cursor.text();
}

/** The element at the cursor, with all that it holds. */
export function readTree(cursor: Cursor): Template {
  const measures: Measures = { size: 0, uses: [], widestTag: 0 };
  const root = readElement(cursor, measures, 0);
  return { root, size: measures.size, uses: measures.uses, widestTag: measures.widestTag };
}
