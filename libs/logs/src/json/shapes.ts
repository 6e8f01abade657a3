import { isEvtxDump, readEvtxDump } from './evtx-dump';
import { isNxlog, readNxlog } from './nxlog';
import { isObject, JsonEvent, parseObject, quoteLongIntegers, type JsonObject } from './values';
import { isWinlogbeat, readWinlogbeat } from './winlogbeat';

/** A search hit from Elasticsearch wraps the document. */
const unwrap = (record: JsonObject) => (isObject(record._source) ? record._source : record);

/** The reader for a record, if it is a Windows event. One file may mix shapes. */
export function shapeOf(wrapped: JsonObject) {
  const record = unwrap(wrapped);
  if (isEvtxDump(record)) return readEvtxDump;
  if (isWinlogbeat(record)) return readWinlogbeat;
  return isNxlog(record) ? readNxlog : undefined;
}

function build(json: string): JsonEvent | undefined {
  const record = parseObject(json);
  if (!record) return undefined;
  const read = shapeOf(record);
  if (!read) throw new Error('it is not a Windows event');
  const event = new JsonEvent();
  read(unwrap(record), event);
  return event;
}

/** Undefined if the text is not one JSON object. Throws if it is one, but no Windows event. */
export function buildEvent(json: string): JsonEvent | undefined {
  const event = build(json);
  return event?.rounded ? build(quoteLongIntegers(json)) : event;
}
