import { QueryError } from './query-error';

/** Chat and word processors curl quotes, so a curled one may be closed by any of its family. */
const CLOSERS: Record<string, string> = {
  '"': '"',
  '“': '”“"',
  '”': '”"',
  '„': '“”"',
  "'": "'",
  '‘': "’'",
};

const AT_BOUNDARY = /^(?:[\s\u200b):<>=]|!=|$)/;

export interface Quoted {
  value: string;
  /** Single quotes: nothing in the value has a special meaning. */
  exact: boolean;
  end: number;
}

/**
 * The quoted text that starts at `start`, if any does. Backslashes are plain, so that a path can be
 * pasted. Between double quotes, `\"` is a quote unless it can only be the end of a folder's path.
 */
export function readQuoted(query: string, start: number): Quoted | undefined {
  const opener = query.charAt(start);
  const closers = CLOSERS[opener];
  if (!closers) return undefined;
  const exact = closers.includes("'");
  let value = '';
  let insideEscaped = false;
  for (let at = start + 1; at < query.length; at += 1) {
    const character = query.charAt(at);
    const atBoundary = AT_BOUNDARY.test(query.slice(at + 1, at + 3));
    if (!closers.includes(character)) value += character;
    else if (query[at + 1] === character && (exact || !value.endsWith('\\'))) {
      value += character;
      at += 1;
    } else if (!exact && value.endsWith('\\') && (insideEscaped || !atBoundary)) {
      value = value.slice(0, -1) + character;
      insideEscaped = !insideEscaped;
    } else if (atBoundary) return { value, exact, end: at + 1 };
    else throw new QueryError('afterQuote', { text: character, start: at });
  }
  throw new QueryError('openQuote', { text: query.slice(start), start });
}
