import { ANY_CHARACTER, ANY_TEXT, type Pattern } from '../../filter/pattern';

/** A backslash escapes a wildcard or a backslash, and before anything else is itself. */
export function parsePattern(value: string): Pattern {
  const pattern: Pattern = [];
  let text = '';
  for (const [token, escaped] of value.matchAll(/\\([\\*?])|\*+|[?\\]|[^\\*?]+/g)) {
    if (token !== '?' && !token.startsWith('*')) {
      text += escaped ?? token;
      continue;
    }
    if (text) pattern.push(text);
    pattern.push(token === '?' ? ANY_CHARACTER : ANY_TEXT);
    text = '';
  }
  if (text) pattern.push(text);
  return pattern;
}
