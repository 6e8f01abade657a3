import type { Tally } from '../tally';
import { EventBuilder } from '../windows/fields';
import { flatten } from '../xml/flatten';
import { render } from '../xml/render';
import { Cursor, type Chunk } from './cursor';
import { readFragment } from './fragment';
import { RECORD_HEADER_BYTES, RECORD_SIGNATURE } from './layout';
import { fileTime } from './times';

const SMALLEST = RECORD_HEADER_BYTES + 8;
const SIGNATURE = Buffer.from([0x2a, 0x2a, 0, 0]);

/** Zero unless a whole record starts here, with its size at both ends. */
export function recordSize({ view }: Chunk, at: number): number {
  if (at + SMALLEST > view.byteLength || view.getUint32(at, true) !== RECORD_SIGNATURE) return 0;
  const size = view.getUint32(at + 4, true);
  if (size < SMALLEST || at + size > view.byteLength) return 0;
  return view.getUint32(at + size - 4, true) === size ? size : 0;
}

export function nextRecord(chunk: Chunk, from: number): number {
  let at = chunk.bytes.indexOf(SIGNATURE, from);
  while (at >= 0 && !recordSize(chunk, at)) at = chunk.bytes.indexOf(SIGNATURE, at + 1);
  return at;
}

/** Its number in this file. An exported log's EventRecordID is that of the original. */
export const recordNumber = ({ view }: Chunk, at: number) =>
  view.getUint32(at + 8, true) + view.getUint32(at + 12, true) * 2 ** 32;

export function readRecord(chunk: Chunk, at: number, size: number, tally: Tally) {
  const document = readFragment(new Cursor(chunk, at + RECORD_HEADER_BYTES, at + size), 0);
  const event = new EventBuilder();
  flatten(document, event);
  event.time ||= fileTime(chunk.view, at + 16);
  event.addTo(
    tally,
    () => render(document),
    () => String(recordNumber(chunk, at)),
  );
}
