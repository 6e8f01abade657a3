import type { JsonLayout, TextBatch } from '../batch';
import { LIMITS } from '../limits';
import type { Tally } from '../tally';
import { TextRecords } from '../text/records';
import {
  CLOSE_BRACE,
  lineStart,
  objectEnd,
  OPEN_BRACE,
  skipFiller,
  skipWrapping,
  TOO_DEEP,
} from './boundaries';
import { buildEvent } from './shapes';

/** Each may have scanned to the end of the line, so they are bounded. */
const FAILURES_A_LINE = 100;

const skipperOf = ({ wrapped }: JsonLayout) => (wrapped ? skipWrapping : skipFiller);
const builderOf = (layout: JsonLayout) => (json: string) => buildEvent(json, layout);

/** For records that share a line, and for damage: finds each record's end by its braces. */
function readByBraces(bytes: Buffer, from: number, layout: JsonLayout, records: TextRecords) {
  const [skip, build] = [skipperOf(layout), builderOf(layout)];
  let failures = 0;
  for (let at = skip(bytes, from); at < bytes.length; at = skip(bytes, at)) {
    const end = bytes[at] === OPEN_BRACE ? objectEnd(bytes, at) : -1;
    if (end > 0 && records.add(at, end, build)) {
      at = end;
      continue;
    }
    if (++failures > FAILURES_A_LINE)
      return records.reject(at, 'all that follows it is damaged too');
    const deep = `it nests deeper than ${LIMITS.nesting}`;
    records.reject(at, end === TOO_DEEP ? deep : 'it is not valid JSON, or is cut short');
    at = bytes.indexOf(layout.opening, at + 1);
    if (at < 0) return;
  }
}

export function readJson(bytes: Buffer, batch: TextBatch & { layout: JsonLayout }, tally: Tally) {
  const records = new TextRecords(bytes, batch, tally);
  const [skip, build] = [skipperOf(batch.layout), builderOf(batch.layout)];
  const marker = lineStart(batch.layout);

  for (let start = skip(bytes, 0); start < bytes.length;) {
    const next = bytes.indexOf(marker, start);
    const stop = next < 0 ? bytes.length : next;
    let end = stop;
    while (end > start && bytes[end - 1] !== CLOSE_BRACE) end--;

    // Nearly always there is exactly one record from here to the next line that starts one.
    const seemsOne = end > start && end - start <= LIMITS.recordBytes;
    const rest = seemsOne && records.add(start, end, build) ? end : start;
    if (rest < stop) readByBraces(bytes.subarray(0, stop), rest, batch.layout, records);
    start = next < 0 ? stop : skip(bytes, next + marker.length - 1);
  }
}
