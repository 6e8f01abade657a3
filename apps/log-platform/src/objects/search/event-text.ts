import type { Schemas } from '@parapet/api-contract';
import { valueText } from '../../events/event-lines';
import type { StoredEvent } from '../../events/stored-event';
import { q, within } from '../query';
import { holdsPhrase, longestWord, nearPhrases, phrasePattern } from './phrase';

const AROUND = 150;

/** True of events with the keyword in some value. The JSON is parsed only where it holds it. */
export function holdsText(keyword: string) {
  if (!keyword) return q`true`;
  const needle = JSON.stringify(longestWord(keyword)).slice(1, -1);
  return within(
    nearPhrases(keyword),
    q`CASE WHEN contains(lower(fields), lower(${needle}))
    THEN list_bool_or(list_transform(
      json_extract_string(fields, '$.*') || json_extract_string(fields, '$.*[*]'),
      lambda value: ${holdsPhrase(q`value`, keyword)}
    )) END`,
  );
}

/** The fields that hold the keyword, each cut to the text around it. */
export function fieldsHolding({ fields }: StoredEvent, keyword: string): Schemas['EventField'][] {
  const pattern = keyword ? new RegExp(phrasePattern(keyword), 'i') : undefined;
  return Object.keys(fields).flatMap((name) => {
    const whole = valueText(fields[name]);
    const at = pattern ? whole.search(pattern) : -1;
    if (at < 0) return [];
    const start = Math.max(0, at - AROUND);
    const value = whole.slice(start, at + keyword.length + AROUND);
    return { name, value: start > 0 ? `…${value}` : value, cut: value.length < whole.length };
  });
}
