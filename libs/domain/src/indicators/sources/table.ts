import Papa from 'papaparse';
import { isDomainLabel } from '../doubts';
import { closeUpCells, findDelimiter, MARKS, showsCells, URL_FIRST, type Mark } from './delimiter';
import { mendUrls } from './mend-urls';

/** A cell, or a run of lines that are no rows. */
export interface Passage {
  text: string;
  line: number;
  holdsDomains?: boolean;
  /** The whole line, where it may be one URL and no row. */
  uncut?: string;
}

interface Row {
  cells: string[];
  raw: string;
}

function parse(text: string, delimiter: Mark) {
  const rows: Row[] = [];
  let [start, isBroken] = [0, false];
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step({ data, errors, meta }) {
      rows.push({ cells: data, raw: text.slice(start, meta.cursor).replace(/\n$/, '') });
      start = meta.cursor;
      isBroken ||= errors.length > 0;
    },
  });
  return { rows, isBroken };
}

/** A stray quote must not swallow the lines after it, nor the cells of its own. */
function parseLine(raw: string, mark: Mark): Row {
  const { rows, isBroken } = parse(raw, mark);
  return { raw, cells: isBroken ? raw.split(mark) : (rows[0]?.cells ?? []) };
}

/** The usual number of cells, by the rows that no URL can have lengthened if there are any. */
function widthOf(rows: Row[]) {
  const plain = rows.filter(({ raw }) => !raw.includes('://'));
  const widths = (plain.length > 0 ? plain : rows).map(({ cells }) => cells.length);
  return widths.sort((a, b) => a - b)[plain.length > 0 ? widths.length >> 1 : 0] ?? 0;
}

/** Takes the tables in a text apart, and leaves its other lines whole. */
export function* passagesOf(written: string): Generator<Passage> {
  const text = closeUpCells(written);
  const lines = text.split('\n');
  const table = findDelimiter(lines);
  if (!table) return yield { text, line: 1 };
  const { mark, isSure } = table;
  const parsed = parse(text, mark);
  const rows = parsed.isBroken ? lines.map((line) => parseLine(line, mark)) : parsed.rows;
  const isRow = ({ raw, cells }: Row) =>
    cells.length > 1 && (URL_FIRST.test(raw) || showsCells(raw, mark));
  const width = widthOf(rows.filter(isRow));
  const domainColumns = new Set<number>();
  let [line, prose] = [1, { text: '', line: 1 }];

  for (const row of rows) {
    const own = isRow(row) ? mark : MARKS.find((each) => showsCells(row.raw, each));
    const next = line + row.raw.split('\n').length;
    if (own) {
      if (prose.text) yield prose;
      prose = { text: '', line: next };
      const cells = mendUrls(own === mark ? row.cells : parseLine(row.raw, own).cells, own, width);
      // A heading speaks for its column, and a cell that gives the type for its row.
      const label = cells.map((cell) => isDomainLabel(cell.trim()));
      const isTyped = label.includes(true);
      for (const [column, cell] of cells.entries()) {
        const holdsDomains = !label[column] && (isTyped || domainColumns.has(column));
        if (label[column]) domainColumns.add(column);
        const mayBeUrl = !isSure && column === 0 && cells.length > 1 && !/[\s"]/.test(row.raw);
        yield { text: cell, line, holdsDomains, uncut: mayBeUrl ? row.raw : undefined };
      }
    } else prose.text += `${row.raw}\n`;
    line = next;
  }
  yield prose;
}
