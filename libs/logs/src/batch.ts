import type { CsvLayout } from './csv/layout';
import type { LogEvent } from './event';
import type { DayOrder } from './generic/times';
import type { ZeekHeader } from './zeek/header';

export const BATCH_BYTES = 1024 * 1024;

interface AnyBatch {
  /** Whole records, in a buffer of their own that can be transferred. */
  bytes: Uint8Array<ArrayBuffer>;
  /** What went wrong while cutting. */
  problems?: string[];
  /** Records that were left out while cutting. */
  rejected?: number;
}

export interface EvtxBatch extends AnyBatch {
  format: 'evtx';
  /** How many chunks came before. */
  firstChunk: number;
  /** The file has at least this many; any after them may be unused room. */
  chunksInUse: number;
  /** The log was not closed cleanly. */
  dirty: boolean;
}

/** How a JSON file sets its records apart. */
export interface JsonLayout {
  /** What stands before a record that starts a line. */
  indent: string;
  /** A record's text up to the end of its first key, for records that share a line. */
  opening: string;
  /** The records stand in a list inside an object, as CloudTrail's do. */
  wrapped?: boolean;
  /** Set for a log of no known kind, in which any record with a time is an event. */
  generic?: { order: DayOrder };
  /** Set for records that were sent. It gives the year to a syslog time that has none. */
  receivedAt?: number;
}

export type TextFormat =
  | { format: 'xml' }
  | { format: 'json'; layout: JsonLayout }
  | { format: 'zeek'; header: ZeekHeader }
  | { format: 'auditd' }
  | { format: 'syslog'; writtenAt: number }
  | { format: 'csv'; layout: CsvLayout };

/** Both from 1; the column counts bytes. */
export interface Position {
  line: number;
  column: number;
}

export type TextBatch = AnyBatch & TextFormat & { start: Position; timezone?: string };

/** Plain data, so that a worker can be sent it. */
export type Batch = EvtxBatch | TextBatch;

export interface BatchResult {
  events: LogEvent[];
  rejected: number;
  problems: string[];
  /** Worth knowing, though all that the file holds was read. */
  notes: string[];
  /** Events whose time named no zone. */
  zoneless: number;
}
