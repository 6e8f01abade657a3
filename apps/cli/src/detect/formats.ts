import type { Rule } from '@parapet/detection/rule';
import type { Output } from '@parapet/log-platform/scan/output';
import type { LogEvent } from '@parapet/logs/event';
import { commonFields, describeEvent } from '@parapet/logs/products';
import { csvLines } from '@parapet/platform-server/hunt/export';
import { printable, printableJson } from '../terminal/printable';
import { tableRow } from '../terminal/table';

export type ShownEvent = Pick<LogEvent, 'product' | 'time' | 'record' | 'fields'>;

/** Why a correlation fired, and every event that it cites. */
interface Cause {
  reason: string;
  events: { time: string; file: string; record: string }[];
}

interface Format {
  heading: string;
  /** A line for each rule that one event matched. */
  write(output: Output, event: ShownEvent, rules: Rule[], file: string, correlation?: Cause): void;
}

/** Windows' as the event spells it. */
const hostOf = (event: ShownEvent) =>
  event.product === 'windows'
    ? event.fields.Computer?.toString()
    : commonFields(event)['host.name'];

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
  write(output, event, rules, file, correlation) {
    const { time, record, fields } = event;
    // The event is most of a line, and the same in each.
    const rest = members({ host: hostOf(event) ?? null, file, record, event: fields, correlation });
    for (const rule of rules) output.write(`{"time":"${time}",${ruleMembers(rule)},${rest}}\n`);
  },
};

const csv: Format = {
  heading: csvLines([
    ['time', 'ruleId', 'title', 'level', 'author', 'host', 'file', 'record', 'event'],
  ]),
  write(output, event, rules, file, correlation) {
    // The columns are fixed, so a correlation's cause goes with the fields.
    const fields = printableJson(correlation ? { ...event.fields, correlation } : event.fields);
    const rows = rules.map(({ id, title, level, author = '' }) => [
      ...[event.time, id, title, level, author, hostOf(event) ?? '', file, event.record].map(
        printable,
      ),
      fields,
    ]);
    output.write(csvLines(rows));
  },
};

const row = tableRow([19, 13, 24, 64]);

const table: Format = {
  heading: row(['TIME (UTC)', 'LEVEL', 'HOST', 'RULE (AUTHOR)', 'EVENT']),
  write(output, event, rules, file, correlation) {
    const time = event.time.slice(0, 19).replace('T', ' ');
    const what = `${correlation?.reason ?? describeEvent(event)} [${file}, record ${event.record}]`;
    for (const { title, level, author } of rules) {
      const rule = author ? `${title} (${author})` : title;
      output.write(row([time, level, hostOf(event) ?? '', rule, what]));
    }
  },
};

export const FORMATS = { table, jsonl, csv };
export type FormatName = keyof typeof FORMATS;
