import type { Schemas } from '@parapet/api-contract';
import { valueText } from '../../events/event-lines';
import type { StoredEvent } from '../../events/stored-event';
import { q } from '../query';

const AROUND = 150;

/** True of events with the keyword in some value. The JSON is parsed only where it holds it. */
export const holdsText = (keyword: string) =>
  keyword
    ? q`CASE WHEN contains(lower(fields), lower(${JSON.stringify(keyword).slice(1, -1)}))
        THEN list_bool_or(list_transform(json_extract_string(fields, '$.*'), lambda value:
          contains(lower(value), lower(${keyword}))
          OR prefix(value, '["') AND contains(lower(value), lower(${JSON.stringify(keyword).slice(1, -1)}))
        )) END`
    : q`true`;

/** The fields that hold the keyword, each cut to the text around it. */
export function fieldsHolding({ fields }: StoredEvent, keyword: string): Schemas['EventField'][] {
  return Object.keys(fields).flatMap((name) => {
    const whole = valueText(fields[name]);
    const at = keyword ? whole.toLowerCase().indexOf(keyword.toLowerCase()) : -1;
    if (at < 0) return [];
    const start = Math.max(0, at - AROUND);
    const value = whole.slice(start, at + keyword.length + AROUND);
    return { name, value: start > 0 ? `…${value}` : value, cut: value.length < whole.length };
  });
}
