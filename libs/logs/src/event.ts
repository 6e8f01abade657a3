/** Always text, as the source shows it: `0x3e7` stays `0x3e7`, and a 64-bit number stays exact. */
export type FieldValue = string | string[];

/** An event's own fields, flat, under the names that Sigma rules use. */
export type Fields = Record<string, FieldValue>;

/** What is left of an event once it is stored: enough to map it and to run rules on it. */
export interface EventFields {
  /** The system that wrote it. */
  product: 'windows' | 'zeek' | 'suricata' | 'cloudtrail' | 'auditd' | 'syslog' | 'generic';
  fields: Fields;
}

export interface LogEvent extends EventFields {
  /** ISO 8601 in UTC, with as much of a fraction as the source has. */
  time: string;
  /** The same in milliseconds since 1970, rounded down. */
  timeMs: number;
  /** The record's own number, or else its place in the file. */
  record: string;
  /** The record's text: as it stood in the file, or as XML for EVTX. Made only when asked for. */
  raw(): string;
}

/** One value, or the first of several. */
export const textOf = (value: FieldValue | undefined) =>
  typeof value === 'string' ? value : value?.[0];

/** With nothing to inherit, `__proto__` and `constructor` are names like any other. */
const NOTHING: object = Object.create(null);

export const newFields = (): Fields => Object.create(NOTHING);
