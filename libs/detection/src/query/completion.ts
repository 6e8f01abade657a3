/** What is being typed at the caret. A choice replaces the text from `start` to the caret. */
export type Typing =
  | { kind: 'field'; start: number; typed: string }
  | { kind: 'value'; start: number; typed: string; field: string };

const NAME = String.raw`([@\w][\w.@-]*|'[^']+'|"[^"]+")`;
const PART = String.raw`(["'][^"']*|[^\s()"']*)$`;
const EARLIER_VALUES = String.raw`\((?:[^()]*\s(?:or|and|not)\s+)?`;
const VALUE = new RegExp(
  String.raw`(?:^|[\s(])${NAME}\s*(?::|!?=)\s*(?:${EARLIER_VALUES})?${PART}`,
  'i',
);
const FIELD = /(?:^|[\s(])([@\w][\w.@-]*)$/;
/** Longer than any name with a list of values that someone types, and it bounds the matching. */
const LOOK_BACK = 400;

/** Lenient, since a query that is being typed is seldom whole. */
export function typingAt(query: string, caret: number): Typing | undefined {
  if (/[^\s)]/.test(query.charAt(caret))) return undefined;
  const before = query.slice(Math.max(0, caret - LOOK_BACK), caret);
  const [, field, part] = VALUE.exec(before) ?? [];
  if (field !== undefined && part !== undefined) {
    const unquoted = (text: string) => text.replace(/^["']|["']$/g, '');
    return {
      kind: 'value',
      start: caret - part.length,
      typed: unquoted(part),
      field: unquoted(field),
    };
  }
  const typed = FIELD.exec(before)?.[1];
  const isQuoted = before.split('"').length % 2 === 0;
  if (!typed || isQuoted || /^(and|or|not)$/i.test(typed)) return undefined;
  return { kind: 'field', start: caret - typed.length, typed };
}
