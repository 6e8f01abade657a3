import { fill, isDocument, isElement, isFixed } from './document';
import type { Document, Element, Part, Value } from './document';

const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const escapeOne = (character: string) => ESCAPES[character] ?? character;
export const escapeText = (text: string) =>
  /[&<>]/.test(text) ? text.replace(/[&<>]/g, escapeOne) : text;
export const escapeAttribute = (text: string) =>
  /[&<>"]/.test(text) ? text.replace(/[&<>"]/g, escapeOne) : text;

/** Fixed text, or what depends on a record's values. */
type Piece = string | ((values: Value[]) => string);

function attributePiece(name: string, parts: Part[]): Piece {
  const written = (text: string) => ` ${name}="${escapeAttribute(text)}"`;
  if (isFixed(parts)) return written(fill(parts, []));
  return (values) => {
    const text = fill(parts, values);
    return text && written(text);
  };
}

function valueText(value: Value, depth: number): string {
  if (isDocument(value)) return `\n${render(value, depth)}`;
  return escapeText(Array.isArray(value) ? value.join(',') : (value ?? ''));
}

function compile(element: Element, depth: number): Piece[] {
  const { name, content } = element;
  const indent = '  '.repeat(depth);
  const start = [
    `${indent}<${name}`,
    ...element.attributes.map((attribute) => attributePiece(attribute.name, attribute.parts)),
  ];
  const [only] = content;
  if (only === undefined) return [...start, ' />'];

  if (content.length === 1 && typeof only === 'number') {
    const tag = merge(start);
    const end = `</${name}>`;
    const whole = (values: Value[]) => {
      const value = values[only];
      const open = join(tag, values);
      if (isDocument(value)) return `${open}>${valueText(value, depth + 1)}\n${indent}${end}`;
      if (!value?.length) return `${open} />`;
      if (typeof value === 'string') return `${open}>${escapeText(value)}${end}`;
      return value.map((item) => `${open}>${escapeText(item)}${end}`).join('\n');
    };
    return [whole];
  }
  const inside = content.flatMap((node): Piece[] => {
    if (isElement(node)) return ['\n', ...compile(node, depth + 1)];
    if (typeof node === 'string') return [escapeText(node)];
    return [(values) => valueText(values[node], depth + 1)];
  });
  return [...start, '>', ...inside, `${content.some(isElement) ? `\n${indent}` : ''}</${name}>`];
}

function merge(pieces: Piece[]): Piece[] {
  const merged: Piece[] = [];
  for (const piece of pieces) {
    const last = merged.at(-1);
    if (typeof piece === 'string' && typeof last === 'string')
      merged[merged.length - 1] = last + piece;
    else merged.push(piece);
  }
  return merged;
}

function join(pieces: Piece[], values: Value[]): string {
  let text = '';
  for (const piece of pieces) text += typeof piece === 'string' ? piece : piece(values);
  return text;
}

const compiled = new WeakMap<Element, Piece[][]>();

/** Indented XML, as Event Viewer shows it. */
export function render({ root, values }: Document, depth = 0): string {
  let byDepth = compiled.get(root);
  if (!byDepth) compiled.set(root, (byDepth = []));
  return join((byDepth[depth] ??= merge(compile(root, depth))), values);
}
