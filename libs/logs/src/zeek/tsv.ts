import type { TextBatch } from '../batch';
import { newFields, textOf } from '../event';
import type { Tally } from '../tally';
import { linesIn } from '../text/lines';
import { plainEvent } from '../text/plain-event';
import { TextRecords } from '../text/records';
import { hasTime, headerWith, whyNoEvents, type ZeekHeader } from './header';
import { withPath } from './paths';
import { readerOf, unescaped, zeekTime } from './values';

/** Gives the reader for the rows under a header. */
function rowReader(header: ZeekHeader) {
  const {
    set_separator: comma = ',',
    empty_field: empty = '(empty)',
    unset_field: unset = '-',
  } = header;
  const separator = unescaped(header.separator ?? '\t');
  const types = header.types?.split(separator) ?? [];
  const columns = (header.fields?.split(separator) ?? []).map((name, at) => {
    const type = types[at] ?? 'string';
    return { name, isList: type.endsWith(']'), read: name === 'ts' ? zeekTime : readerOf(type) };
  });
  const isOfEvents = hasTime(header);

  return (line: string) => {
    if (!isOfEvents) throw new Error(whyNoEvents(header).slice(0, -1));
    const cells = line.split(separator);
    if (cells.length !== columns.length) {
      throw new Error(`it has ${cells.length} columns, and its header ${columns.length}`);
    }
    const fields = newFields();
    if (header.path) fields._path = header.path;
    columns.forEach(({ name, isList, read }, at) => {
      const cell = cells[at] ?? unset;
      if (cell === unset || name === '_write_ts') return;
      if (cell === empty) fields[name] = isList ? [] : '';
      else
        fields[name] = isList
          ? cell
              .split(comma)
              .filter((item) => item !== unset)
              .map((item) => (item === empty ? '' : read(item)))
          : read(cell);
    });
    return plainEvent('zeek', withPath(fields), textOf(fields.ts));
  };
}

export function readZeekTsv(
  bytes: Buffer,
  batch: TextBatch & { header: ZeekHeader },
  tally: Tally,
) {
  const records = new TextRecords(bytes, batch, tally);
  let { header } = batch;
  let read = rowReader(header);
  for (const [start, end] of linesIn(bytes)) {
    const next = bytes[start] === 0x23 && headerWith(header, bytes.toString('utf8', start, end));
    if (next) read = rowReader((header = next));
    else records.add(start, end, read);
  }
}
