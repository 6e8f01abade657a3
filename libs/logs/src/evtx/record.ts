import type { Tally } from '../tally';
import { parseTime } from '../time';
import { EventBuilder } from '../windows/fields';
import type { Document } from '../xml/document';
import { flatten } from '../xml/flatten';
import { render } from '../xml/render';
import { Cursor, type Chunk } from './cursor';
import { readFragment } from './fragment';
import { RECORD_HEADER_BYTES, RECORD_SIGNATURE } from './layout';
import { fileTime } from './times';

const SMALLEST = RECORD_HEADER_BYTES + 8;
const SIGNATURE = Buffer.from([0x2a, 0x2a, 0, 0]);

/** Zero unless a record's header is here, with a size that fits the chunk. */
export function statedSize({ view }: Chunk, at: number): number {
  if (at + SMALLEST > view.byteLength || view.getUint32(at, true) !== RECORD_SIGNATURE) return 0;
  const size = view.getUint32(at + 4, true);
  return size >= SMALLEST && at + size <= view.byteLength ? size : 0;
}

/** Zero unless a whole record is here, with its size at both ends. */
export function recordSize(chunk: Chunk, at: number): number {
  const size = statedSize(chunk, at);
  return size && chunk.view.getUint32(at + size - 4, true) === size ? size : 0;
}

export function nextRecord(chunk: Chunk, from: number): number {
  let at = chunk.bytes.indexOf(SIGNATURE, from);
  while (at >= 0 && !recordSize(chunk, at)) at = chunk.bytes.indexOf(SIGNATURE, at + 1);
  return at;
}

/** Its number in this file. An exported log's EventRecordID is that of the original. */
export const recordNumber = ({ view }: Chunk, at: number) =>
  view.getUint32(at + 8, true) + view.getUint32(at + 12, true) * 2 ** 32;

const writtenAt = ({ view }: Chunk, at: number) => fileTime(view, at + 16);

/** Made apart, so that an event does not keep its whole chunk alive. */
const rendering = (document: Document) => () => render(document);

export function readRecord(chunk: Chunk, at: number, tally: Tally) {
  const content = new Cursor(chunk, at + RECORD_HEADER_BYTES, at + statedSize(chunk, at));
  const document = readFragment(content, 0);
  const event = new EventBuilder();
  flatten(document, event);
  event.time ||= writtenAt(chunk, at);
  event.addTo(tally, rendering(document), () => String(recordNumber(chunk, at)));
}

/** Keeps what its header says. Its values would come from whatever was on the disk before. */
export function readUnfinished(chunk: Chunk, at: number, tally: Tally): boolean {
  const instant = parseTime(writtenAt(chunk, at));
  if (!instant || instant.timeMs <= 0) return false;
  const { time, timeMs } = instant;
  const record = String(recordNumber(chunk, at));
  const raw = () =>
    `<Event>\n  <!-- The rest of this record was never written to the file. -->\n  <System>\n` +
    `    <TimeCreated SystemTime="${time}" />\n    <EventRecordID>${record}</EventRecordID>\n` +
    `  </System>\n</Event>`;
  const { fields } = new EventBuilder();
  fields.EventRecordID = record;
  tally.events.push({ product: 'windows', fields, time, timeMs, record, raw });
  return true;
}
