import type { Chunk } from './cursor';
import { Type } from './layout';
import { ansi, readValue, sidLength, WIDTHS } from './values';

function splitStrings(text: string): string[] {
  const items = text.split('\0');
  if (items.at(-1) === '') items.pop();
  return items;
}

export function readArray(chunk: Chunk, type: number, at: number, length: number): string[] {
  const end = at + length;
  if (type === Type.string) return splitStrings(chunk.bytes.toString('utf16le', at, end));
  if (type === Type.ansiString) return splitStrings(ansi.decode(chunk.bytes.subarray(at, end)));

  const pointerWidth = length % 8 ? 4 : 8;
  const width = type === Type.size ? pointerWidth : (WIDTHS[type] ?? length);
  const items: string[] = [];
  while (at < end) {
    const size = Math.min(type === Type.sid ? sidLength(chunk.view, at) : width, end - at);
    items.push(readValue(chunk, type, at, size));
    at += size;
  }
  return items;
}
