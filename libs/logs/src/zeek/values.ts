import { isUtf8 } from 'node:buffer';
import { fromEpoch } from '../time';

// The two formats write a value differently. Both are brought to the form that JSON has.

/** ISO 8601 with microseconds, from that or from a count since 1970. Anything else stays. */
export function zeekTime(text: string) {
  // JSON has the count as a double, whose last digits are noise.
  const count = /\.\d{7}/.test(text) && Number(text) ? Number(text).toFixed(6) : text;
  const time = /^\d{1,19}(\.\d+)?$/.test(count) ? fromEpoch(count) : text;
  return time.replace(/(?<=:\d\d)(?:\.(\d+))?Z$/, (_, digits = '') => `.${digits.padEnd(6, '0')}Z`);
}

/** Text, unless the bytes are controls or no UTF-8: JSON leaves those escaped too. */
function decoded(escapes: string) {
  const bytes = Buffer.from(escapes.replaceAll('\\x', ''), 'hex');
  if (!isUtf8(bytes)) return escapes;
  const shown = (control: string) => `\\x${control.charCodeAt(0).toString(16).padStart(2, '0')}`;
  return bytes.toString().replace(/[^\P{Cc}\b\f\n\r\t\x80-\x9f]/gu, shown);
}

export const unescaped = (text: string) =>
  text.includes('\\')
    ? text.replace(/\\\\|(?:\\x[\da-f]{2})+/gi, (escape) =>
        escape === '\\\\' ? '\\' : decoded(escape),
      )
    : text;

const shortest = (text: string) => (/^-?\d+\.\d+$/.test(text) ? String(Number(text)) : text);
const TRUTHS: Partial<Record<string, string>> = { T: 'true', F: 'false' };

/** Reads one value of a column's type, or one item of its list. */
export function readerOf(type: string): (text: string) => string {
  const item = type.replace(/^\w+\[|\]$/g, '');
  if (item === 'time') return zeekTime;
  if (item === 'bool') return (text) => (text.length === 1 && TRUTHS[text]) || text;
  return item === 'double' || item === 'interval' ? shortest : unescaped;
}
