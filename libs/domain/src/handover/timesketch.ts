import { toCsv } from './csv';

const COLUMNS = [
  'data_type',
  'host',
  'user',
  'log',
  'command_line',
  'alerts',
  'level',
  'rule_authors',
  'comments',
  'source_file',
  'source_sha256',
  'source_record',
  'event_id',
] as const;

export interface SketchEvent extends Partial<Record<(typeof COLUMNS)[number], string>> {
  /** ISO 8601 in UTC, with any fraction. */
  timestamp: string;
  /** What kind of time it is. */
  meaning: string;
  message: string;
  tags: string[];
}

/** Timesketch reads a column of times in the first one's format, and drops rows that differ. */
function timesOf(timestamp: string) {
  const [, second = '', fraction = ''] = /^(.*?)(?:\.(\d+))?Z$/.exec(timestamp) ?? [];
  const micros = fraction.slice(0, 6).padEnd(6, '0');
  return [Date.parse(`${second}Z`) * 1000 + Number(micros), `${second}.${micros}+00:00`];
}

/** A timeline for Timesketch's CSV import. It reads an empty `tag` as a tag, but not an empty list. */
export const toTimesketch = (events: SketchEvent[]) =>
  toCsv([
    ['timestamp', 'datetime', 'timestamp_desc', 'message', 'tag', ...COLUMNS],
    ...events.map((event) => [
      ...timesOf(event.timestamp),
      event.meaning,
      event.message,
      JSON.stringify(event.tags),
      ...COLUMNS.map((column) => event[column]),
    ]),
  ]);
