import { textOf } from '../event';
import { flatten } from '../json/flatten';
import { isObject, parseObject, quoteLongIntegers, type JsonObject } from '../json/values';
import { plainEvent } from '../text/plain-event';

/** `lookup-events` holds the record as a string, and EventBridge as its `detail`. */
function inner(record: JsonObject, parse = parseObject) {
  if (typeof record.CloudTrailEvent === 'string') return parse(record.CloudTrailEvent) ?? record;
  return isObject(record.detail) ? record.detail : record;
}

export function isCloudTrail(wrapped: JsonObject) {
  const record = inner(wrapped);
  return 'eventTime' in record && ('eventSource' in record || 'insightDetails' in record);
}

export function cloudTrailEvent(record: JsonObject, withLongIntegers: () => JsonObject) {
  const exactly = () => inner(withLongIntegers(), (json) => parseObject(quoteLongIntegers(json)));
  const fields = flatten(inner(record), exactly);
  return plainEvent('cloudtrail', fields, textOf(fields.eventTime));
}

export const isDigest = (start: string) => /^\{[^[]*"digest(?:Start|End)Time"\s*:/.test(start);
