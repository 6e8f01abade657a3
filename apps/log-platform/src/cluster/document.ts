import { createHash } from 'node:crypto';
import { searchable } from '@parapet/detection/query/searchable';
import { fold } from '@parapet/detection/values/fold';
import { COMMON_NAMES, type CommonFields } from '@parapet/logs/common-fields';
import type { EventFields, Fields } from '@parapet/logs/event';
import { toJson } from '../workspace/json';

/** What OpenSearch keeps of an event, and gives back. */
export interface Document {
  ts: number;
  key: number;
  time: string;
  product: EventFields['product'];
  /** A list is written as JSON, so that it can be grouped by as a whole. */
  common: Partial<Record<string, string>>;
  /** JSON, so that no name in a log becomes a name in the index's mapping. */
  fields: string;
  raw: string;
}

/** In characters. Lucene refuses a document with a term of over 32,766 bytes. */
export const LONGEST_TERM = 8000;
/** A text of up to this many characters lies whole in some piece of a long value. */
export const PIECE_OVERLAP = 200;
const LONGEST_NAME = 200;

const COMMON = new Set<string>(COMMON_NAMES);

/** A field's name as the index has it: short, and without the `=` that ends it in a pair. */
export const indexedName = (name: string) =>
  name.length > LONGEST_NAME || /[=#]/.test(name)
    ? `#${createHash('sha256').update(name).digest('hex')}`
    : name;

/** A query means the common field by such a name. A bare word still finds the log's own. */
const ownName = (name: string) => (COMMON.has(name) ? `\0${name}` : name);

/**
 * What searches read: every value as `name=value`, folded, in one indexed field. A value too long
 * for that is cut into `pieces`, and its field is named in `long`.
 */
function termsOf(fields: Fields, common: CommonFields) {
  const [pairs, pieces, long]: [string[], string[], string[]] = [[], [], []];
  function add(field: string, values: string | string[] = []) {
    const name = indexedName(field);
    for (const value of typeof values === 'string' ? [values] : values) {
      const folded = fold(value);
      if (folded.length <= LONGEST_TERM - LONGEST_NAME) {
        pairs.push(`${name}=${folded}`);
        continue;
      }
      long.push(name);
      for (let at = 0; at < folded.length; at += LONGEST_TERM - PIECE_OVERLAP) {
        pieces.push(folded.slice(at, at + LONGEST_TERM));
      }
    }
  }
  for (const name in fields) add(ownName(name), fields[name]);
  for (const name in common) add(name, common[name as keyof CommonFields]);
  return long.length > 0 ? { pairs, pieces, long } : { pairs };
}

type Content = Pick<Document, 'ts' | 'time' | 'product' | 'raw'>;

/** One line of JSON. It lacks the `key`, which is known only once the batch is complete. */
export function documentLine(content: Content, fields: Fields, common: CommonFields) {
  const answers = common['dns.resolved_ip'];
  return toJson({
    ...content,
    common: answers ? { ...common, 'dns.resolved_ip': toJson(answers) } : common,
    fields: toJson(fields),
    ...termsOf(fields, common),
  });
}

export function commonOf({ common = {} }: Partial<Document>): CommonFields {
  const answers = common['dns.resolved_ip'];
  return answers ? { ...common, 'dns.resolved_ip': JSON.parse(answers) as string[] } : common;
}

/** The event as a query sees it. */
export function queryFields(document: Document) {
  const own = Object.entries(JSON.parse(document.fields) as Fields).map(
    ([name, value]) => [ownName(name), value] as const,
  );
  const all = { ...Object.fromEntries(own), ...commonOf(document) };
  return searchable(all, document.time, document.ts);
}
