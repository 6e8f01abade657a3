import type { Rule } from '@parapet/detection/rule';
import type { Output } from '@parapet/log-platform/scan/output';
import type { LogEvent } from '@parapet/logs/event';
import { describeEvent } from '@parapet/logs/windows/describe';
import Papa from 'papaparse';
import { printable, printableJson } from '../terminal/printable';

interface Format {
  heading: string;
  /** A line for each rule that one event matched. */
  write(output: Output, event: LogEvent, rules: Rule[], file: string): void;
}

const hostOf = ({ fields }: LogEvent) => fields.Computer?.toString();

/** An object's JSON without its braces. */
const members = (value: object) => printableJson(value).slice(1, -1);

const ruleTexts = new Map<Rule, string>();

function ruleMembers(rule: Rule) {
  const { id: ruleId, title, level, author = null } = rule;
  if (!ruleTexts.has(rule)) ruleTexts.set(rule, members({ ruleId, title, level, author }));
  return ruleTexts.get(rule);
}

const jsonl: Format = {
  heading: '',
  write(output, event, rules, file) {
    const { time, record, fields } = event;
    // The event is most of a line, and the same in each.
    const rest = members({ host: hostOf(event) ?? null, file, record, event: fields });
    for (const rule of rules) output.write(`{"time":"${time}",${ruleMembers(rule)},${rest}}\n`);
  },
};

const csvRows = (rows: string[][]) =>
  `${Papa.unparse(rows, { escapeFormulae: /^\s*[=+\-@]/ })}\r\n`;

const csv: Format = {
  heading: csvRows([
    ['time', 'ruleId', 'title', 'level', 'author', 'host', 'file', 'record', 'event'],
  ]),
  write(output, event, rules, file) {
    const fields = printableJson(event.fields);
    const rows = rules.map(({ id, title, level, author = '' }) => [
      ...[event.time, id, title, level, author, hostOf(event) ?? '', file, event.record].map(
        printable,
      ),
      fields,
    ]);
    output.write(csvRows(rows));
  },
};

// Rows are printed as they are found, so the widths cannot come from them.
const WIDTHS = [19, 13, 24, 64];
const tableRow = (cells: string[]) =>
  `${cells.map((cell, index) => printable(cell).padEnd(WIDTHS[index] ?? 0)).join('  ')}\n`;

const table: Format = {
  heading: tableRow(['TIME (UTC)', 'LEVEL', 'HOST', 'RULE (AUTHOR)', 'EVENT']),
  write(output, event, rules, file) {
    const time = event.time.slice(0, 19).replace('T', ' ');
    const what = `${describeEvent(event)} [${file}, record ${event.record}]`;
    for (const { title, level, author } of rules) {
      const rule = author ? `${title} (${author})` : title;
      output.write(tableRow([time, level, hostOf(event) ?? '', rule, what]));
    }
  },
};

export const FORMATS = { table, jsonl, csv };
export type FormatName = keyof typeof FORMATS;
