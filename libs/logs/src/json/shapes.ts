import type { JsonLayout } from '../batch';
import { cloudTrailEvent, isCloudTrail } from '../cloudtrail/json';
import type { Fields } from '../event';
import { genericEvent } from '../generic/product';
import { timeFields } from '../generic/times';
import { isSuricata, suricataEvent } from '../suricata/json';
import { isJournal, journalEvent } from '../syslog/journal';
import { isSyslogNg, syslogNgEvent } from '../syslog/syslog-ng';
import type { Addable } from '../text/records';
import { isZeek, zeekEvent } from '../zeek/json';
import { isEvtxDump, readEvtxDump } from './evtx-dump';
import { flatten } from './flatten';
import { isNxlog, readNxlog } from './nxlog';
import { isObject, JsonEvent, parseObject, quoteLongIntegers, type JsonObject } from './values';
import { isWinlogbeat, readWinlogbeat } from './winlogbeat';

/** `json` is the record's text. */
type Reader = (record: JsonObject, json: string, receivedAt?: number) => Addable;

/** A search hit from Elasticsearch wraps the document. */
const unwrap = (record: JsonObject) => (isObject(record._source) ? record._source : record);

const exactly = (json: string) => unwrap(JSON.parse(quoteLongIntegers(json)) as JsonObject);

function ofWindows(read: (record: JsonObject, event: JsonEvent) => void): Reader {
  function build(record: JsonObject) {
    const event = new JsonEvent();
    read(record, event);
    return event;
  }
  return (record, json) => {
    const event = build(record);
    return event.rounded ? build(exactly(json)) : event;
  };
}

const ofLeaves =
  (read: (fields: Fields, receivedAt?: number) => Addable): Reader =>
  (record, json, receivedAt) =>
    read(
      flatten(record, () => exactly(json)),
      receivedAt,
    );

/** The first that knows a record reads it. */
const SHAPES: [knows: (record: JsonObject) => boolean, read: Reader][] = [
  [isEvtxDump, ofWindows(readEvtxDump)],
  [isWinlogbeat, ofWindows(readWinlogbeat)],
  [isNxlog, ofWindows(readNxlog)],
  [isZeek, ofLeaves(zeekEvent)],
  [isSuricata, ofLeaves(suricataEvent)],
  [isJournal, ofLeaves(journalEvent)],
  [isSyslogNg, ofLeaves(syslogNgEvent)],
  [isCloudTrail, (record, json) => cloudTrailEvent(record, () => exactly(json))],
];

/** The reader for a record, if it is an event. One file may mix shapes. */
export const shapeOf = (record: JsonObject) => SHAPES.find(([knows]) => knows(unwrap(record)))?.[1];

export function hasTime(wrapped: JsonObject) {
  const record = unwrap(wrapped);
  return timeFields(flatten(record, () => record)) !== undefined;
}

/** Undefined if the text is not one JSON object. Throws if it is one, but no event. */
export function buildEvent(json: string, { generic, receivedAt }: JsonLayout): Addable | undefined {
  const record = parseObject(json);
  if (!record) return undefined;
  const read =
    shapeOf(record) ?? (generic && ofLeaves((fields) => genericEvent(fields, generic.order)));
  if (!read) throw new Error('it is not an event of a known kind');
  return read(unwrap(record), json, receivedAt);
}
