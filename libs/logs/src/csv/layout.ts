import Papa from 'papaparse';
import { dayOrderIn, timeFields, type DayOrder } from '../generic/times';

export interface CsvLayout {
  delimiter: string;
  columns: string[];
  /** The line that names the columns, from 1. */
  headingLine: number;
  timeColumns: string[];
  order: DayOrder;
}

const DELIMITERS = [',', ';', '\t', '|'];
/** A title, a comment or Excel's `sep=` may stand above the heading. */
const LINES_TRIED = 12;
const ROWS_TRIED = 20;

export const cellsOf = (text: string, delimiter: string, preview = 0) =>
  Papa.parse<string[]>(text, { delimiter, preview, skipEmptyLines: 'greedy' });

/** How a table with a time column is laid out. Undefined if the text is none. */
export function findCsvLayout(start: string): CsvLayout | undefined {
  const lines = start.split('\n');
  for (let above = 0; above < Math.min(LINES_TRIED, lines.length); above++) {
    const heading = lines[above] ?? '';
    const [delimiter = ','] = DELIMITERS.toSorted(
      (a, b) => heading.split(b).length - heading.split(a).length,
    );
    const [names = [], ...rows] = cellsOf(
      lines.slice(above).join('\n'),
      delimiter,
      ROWS_TRIED,
    ).data;
    if (!heading.includes(delimiter) || names.length < 2) continue;
    const columns = names.map((name, at) => name.trim() || `column ${at + 1}`);
    const fitting = rows.filter(({ length }) => length >= columns.length - 1);
    const times = fitting.flatMap((row) => {
      const found = timeFields(Object.fromEntries(columns.map((name, at) => [name, row[at]])));
      return found ? [found] : [];
    });
    const [timeColumns] = times;
    // In prose, a line here and there has a comma and a date.
    if (timeColumns && times.length * 3 >= rows.length)
      return { delimiter, columns, headingLine: above + 1, timeColumns, order: dayOrderIn(start) };
  }
}
