import { Readable } from 'node:stream';
import type { QueryParams } from '@parapet/api-contract';
import Papa from 'papaparse';
import { Download } from '../api/download';
import type { FoundEvent } from './found-event';

/** Each column is the fields that one name means. */
type Columns = string[][];

const USUAL_COLUMNS: Columns = [['host.name'], ['user.name']];

/** A cell that a spreadsheet would run as a formula is made text. */
export const csvLines = (rows: string[][]) =>
  rows.length > 0 ? `${Papa.unparse(rows, { escapeFormulae: /^\s*[=+\-@]/ })}\r\n` : '';

export function cellOf({ time, common, fields }: FoundEvent, names: string[]) {
  const all = new Map(Object.entries({ ...fields, ...common, '@timestamp': time }));
  return names.flatMap((name) => all.get(name) ?? []).join('\n');
}

/** With no columns given, the event's own fields go in the last one, as JSON. */
export function eventCsv(columns?: Columns) {
  const shown = columns ?? USUAL_COLUMNS;
  const names = shown.map(([name = '']) => name);
  return {
    heading: ['time', 'id', 'log', 'description', ...names, ...(columns ? [] : ['fields'])],
    row: (event: FoundEvent) => [
      ...[event.time, event.id, event.log, event.description],
      ...shown.map((column) => cellOf(event, column)),
      ...(columns ? [] : [JSON.stringify(event.fields)]),
    ],
  };
}

type Batches = AsyncIterable<FoundEvent[]> | Iterable<FoundEvent[]>;

async function* csvText(batches: Batches, columns?: Columns) {
  const { heading, row } = eventCsv(columns);
  // The mark tells Excel that it is UTF-8.
  yield `\ufeff${csvLines([heading])}`;
  for await (const events of batches) yield csvLines(events.map(row));
}

async function* jsonText(batches: Batches) {
  for await (const events of batches)
    yield events.map((each) => `${JSON.stringify(each)}\n`).join('');
}

/** Reads a batch only when the connection has taken the one before. */
export function eventDownload(
  batches: Batches,
  format: 'csv' | 'jsonl' = 'csv',
  columns?: Columns,
) {
  const [text, type] =
    format === 'csv'
      ? [csvText(batches, columns), 'text/csv; charset=utf-8']
      : [jsonText(batches), 'application/x-ndjson'];
  return new Download(Readable.from(text, { objectMode: false }), type, `events.${format}`);
}

const instant = (seconds: number) => new Date(seconds * 1000).toJSON() ?? `${seconds}`;

/** For the audit log, as an export begins: one that is broken off has still given events away. */
export function eventExportEntry({ q, from, to, format }: QueryParams<'exportEvents'>) {
  const bounds = [
    from !== undefined && `from ${instant(from)}`,
    to !== undefined && `to ${instant(to)}`,
  ];
  const period = bounds.filter(Boolean).join(' ') || 'all time';
  return { action: 'Exported events', target: q?.trim() || '*', detail: `As ${format}, ${period}` };
}
