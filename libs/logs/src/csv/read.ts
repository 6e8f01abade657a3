import type { TextBatch } from '../batch';
import { newFields } from '../event';
import { genericEvent } from '../generic/product';
import type { Tally } from '../tally';
import { TextRecords } from '../text/records';
import { cellsOf, type CsvLayout } from './layout';
import { rowEnd } from './rows';

export function readCsv(bytes: Buffer, batch: TextBatch & { layout: CsvLayout }, tally: Tally) {
  const { delimiter, columns, headingLine, timeColumns, order } = batch.layout;
  const records = new TextRecords(bytes, batch, tally);
  const lineEnd = (from: number) => bytes.indexOf('\n', from) + 1 || bytes.length;

  function eventOf(cells: string[]) {
    const filled = cells.findLastIndex((cell) => cell !== '') + 1;
    // A delimiter at the end of the heading, or of a row, adds no column.
    const isShort =
      cells.length < columns.length - Number(/^column \d+$/.test(columns.at(-1) ?? ''));
    if (isShort || filled > columns.length) {
      throw new Error(`it has ${cells.length} cells, and the heading ${columns.length}`);
    }
    const fields = newFields();
    columns.forEach((name, at) => {
      const [earlier, cell] = [fields[name], cells[at]?.trim()];
      if (cell) fields[name] = earlier === undefined ? cell : [earlier, cell].flat();
    });
    return genericEvent(fields, order, timeColumns);
  }

  let start = 0;
  for (let line = batch.start.line; line <= headingLine; line++) start = lineEnd(start);
  while (start < bytes.length) {
    const whole = rowEnd(bytes, start, delimiter);
    let end = whole < 0 ? bytes.length : whole;
    const { data, errors } = cellsOf(bytes.toString('utf8', start, end), delimiter);
    const [cells] = data;
    // Files that were joined repeat their heading.
    const isHeading = cells?.every(
      (cell, at) => !cell || cell.replace(/^\ufeff"?|"$/g, '').trim() === columns[at],
    );
    if (errors.some(({ code }) => code === 'MissingQuotes') || data.length > 1) {
      // Only its first line, or one stray quote would take the rows after it along.
      end = lineEnd(start);
      records.reject(start, 'a quote in it is not closed');
    } else if (cells && !isHeading) {
      const breakLength =
        /\r?\n$/.exec(bytes.toString('latin1', Math.max(start, end - 2), end))?.[0].length ?? 0;
      records.add(start, end - breakLength, () => eventOf(cells));
    }
    start = end;
  }
}
