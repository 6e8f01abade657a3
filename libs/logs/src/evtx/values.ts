import type { Chunk } from './cursor';
import { Type } from './layout';
import { fileTime, systemTime } from './times';

/** The size of each type that has only one. */
export const WIDTHS: (number | undefined)[] = [];
for (const [width, types] of [
  [1, [Type.int8, Type.uint8]],
  [2, [Type.int16, Type.uint16]],
  [4, [Type.int32, Type.uint32, Type.real32, Type.hex32, Type.boolean]],
  [8, [Type.int64, Type.uint64, Type.real64, Type.hex64, Type.fileTime]],
  [16, [Type.guid, Type.systemTime]],
] as const) {
  for (const type of types) WIDTHS[type] = width;
}

/** The file does not say which code page it used; this is the commonest. */
export const ansi = new TextDecoder('windows-1252');

/** Where each of a GUID's bytes goes in its text: the first three groups are little-endian. */
const GUID_PLACES = [7, 5, 3, 1, 12, 10, 17, 15, 20, 22, 25, 27, 29, 31, 33, 35];
const guidText = [...Buffer.from('{00000000-0000-0000-0000-000000000000}')];
const hexDigit = (n: number) => n + (n < 10 ? 0x30 : 0x37);

function guid(view: DataView, at: number): string {
  for (const place of GUID_PLACES) {
    const byte = view.getUint8(at++);
    guidText[place] = hexDigit(byte >> 4);
    guidText[place + 1] = hexDigit(byte & 15);
  }
  return String.fromCharCode(...guidText);
}

export const sidLength = (view: DataView, at: number) => 8 + 4 * view.getUint8(at + 1);

function sid(view: DataView, at: number): string {
  let text = `S-${view.getUint8(at)}-${view.getUint16(at + 2) * 2 ** 32 + view.getUint32(at + 4)}`;
  const end = at + sidLength(view, at);
  for (let part = at + 8; part < end; part += 4) text += `-${view.getUint32(part, true)}`;
  return text;
}

const HEX_BYTES = Array.from({ length: 256 }, (_, n) => n.toString(16).padStart(2, '0'));
const LEADING_HEX = Array.from({ length: 256 }, (_, n) => `0x${n.toString(16)}`);

/** Without leading zeros, as Windows shows it. */
function hex(view: DataView, at: number, length: number): string {
  let index = at + length - 1;
  while (index > at && view.getUint8(index) === 0) index--;
  let text = LEADING_HEX[view.getUint8(index)] ?? '';
  while (index > at) text += HEX_BYTES[view.getUint8(--index)];
  return text;
}

const binary = (bytes: Buffer, at: number, length: number) =>
  bytes.toString('hex', at, at + length).toUpperCase();

/** A value as Windows shows it. One of an unknown type, or the wrong size, is shown as bytes. */
export function readValue(
  { bytes, view }: Chunk,
  type: number,
  at: number,
  length: number,
): string {
  if (type === Type.string || type === Type.xml) {
    let end = at + (length & ~1);
    while (end > at && view.getUint16(end - 2) === 0) end -= 2;
    return bytes.toString('utf16le', at, end);
  }
  if (type === Type.boolean) return String(bytes.subarray(at, at + length).some(Boolean));
  if (length < (WIDTHS[type] ?? 0)) return binary(bytes, at, length);
  switch (type) {
    case Type.ansiString:
      return ansi.decode(bytes.subarray(at, at + length)).split('\0', 1)[0] ?? '';
    case Type.int8:
      return `${view.getInt8(at)}`;
    case Type.uint8:
      return `${view.getUint8(at)}`;
    case Type.int16:
      return `${view.getInt16(at, true)}`;
    case Type.uint16:
      return `${view.getUint16(at, true)}`;
    case Type.int32:
      return `${view.getInt32(at, true)}`;
    case Type.uint32:
      return `${view.getUint32(at, true)}`;
    case Type.int64:
      return `${view.getBigInt64(at, true)}`;
    case Type.uint64:
      return `${view.getUint32(at + 4) ? view.getBigUint64(at, true) : view.getUint32(at, true)}`;
    case Type.real32:
      return `${Number(view.getFloat32(at, true).toPrecision(7))}`;
    case Type.real64:
      return `${view.getFloat64(at, true)}`;
    case Type.guid:
      return guid(view, at);
    case Type.fileTime:
      return fileTime(view, at);
    case Type.systemTime:
      return systemTime(view, at);
    case Type.sid:
      return length >= 8 && length >= sidLength(view, at)
        ? sid(view, at)
        : binary(bytes, at, length);
    case Type.size:
    case Type.hex32:
    case Type.hex64:
      return hex(view, at, Math.min(length, 8));
    default:
      return binary(bytes, at, length);
  }
}
