import type { Rule } from '@parapet/detection/rule';
import type { LogEvent } from '@parapet/logs/event';
import { describeEvent } from '@parapet/logs/windows/describe';
import Papa from 'papaparse';
import { printable, printableJson } from '../terminal/printable';

interface Format {
  heading: string;
  /** A line for each rule that one event matched. */
  lines(event: LogEvent, rules: Rule[], file: string): string;
}

const hostOf = ({ fields }: LogEvent) => fields.Computer?.toString();

const jsonl: Format = {
  heading: '',
  lines(event, rules, file) {
    const { time, record, fields } = event;
    // The event is most of a line, and the same in each.
    const rest = printableJson({ host: hostOf(event) ?? null, file, record, event: fields }).slice(
      1,
    );
    return rules
      .map(({ id: ruleId, title, level, author = null }) => {
        const first = printableJson({ time, ruleId, title, level, author }).slice(0, -1);
        return `${first},${rest}\n`;
      })
      .join('');
  },
};

const csvRows = (rows: string[][]) =>
  `${Papa.unparse(rows, { escapeFormulae: /^\s*[=+\-@]/ })}\r\n`;

const csv: Format = {
  heading: csvRows([
    ['time', 'ruleId', 'title', 'level', 'author', 'host', 'file', 'record', 'event'],
  ]),
  lines(event, rules, file) {
    const fields = printableJson(event.fields);
    return csvRows(
      rules.map(({ id, title, level, author = '' }) => [
        ...[event.time, id, title, level, author, hostOf(event) ?? '', file, event.record].map(
          printable,
        ),
        fields,
      ]),
    );
  },
};

// Rows are printed as they are found, so the widths cannot come from them.
const WIDTHS = [19, 13, 24, 64];
const tableRow = (cells: string[]) =>
  `${cells.map((cell, index) => printable(cell).padEnd(WIDTHS[index] ?? 0)).join('  ')}\n`;

const table: Format = {
  heading: tableRow(['TIME (UTC)', 'LEVEL', 'HOST', 'RULE (AUTHOR)', 'EVENT']),
  lines(event, rules, file) {
    const time = event.time.slice(0, 19).replace('T', ' ');
    const what = `${describeEvent(event)} [${file}, record ${event.record}]`;
    return rules
      .map(({ title, level, author }) =>
        tableRow([time, level, hostOf(event) ?? '', author ? `${title} (${author})` : title, what]),
      )
      .join('');
  },
};

export const FORMATS = { table, jsonl, csv };
export type FormatName = keyof typeof FORMATS;
