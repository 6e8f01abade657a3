import { textOf, type Fields } from '../event';
import type { JsonObject } from '../json/values';
import { plainEvent } from '../text/plain-event';

/** Other programs write `timestamp` and `event_type` too, but not with one of these. */
export const isSuricata = (record: JsonObject) =>
  typeof record.event_type === 'string' &&
  'timestamp' in record &&
  ('flow_id' in record ||
    'dest_ip' in record ||
    (/^(?:alert|anomaly|stats|engine)$/.test(record.event_type) && record.event_type in record));

export const suricataEvent = (fields: Fields) =>
  plainEvent('suricata', fields, textOf(fields.timestamp));
