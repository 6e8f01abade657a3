import { stringify } from 'yaml';
import type { Exception } from './exception';

/** With every value in quotes, since other readers would take `010` or `no` for something else. */
const STYLE = {
  defaultStringType: 'QUOTE_SINGLE',
  defaultKeyType: 'PLAIN',
  lineWidth: 0,
  indent: 4,
  aliasDuplicateObjects: false,
} as const;

export function writeFilter(exception: Omit<Exception, 'hides' | 'path'>): string {
  const { id, title, reason, author, expiresAt, logSource, rules, written } = exception;
  const document = {
    title,
    id,
    description: reason,
    author,
    expires: expiresAt === undefined ? undefined : new Date(expiresAt).toISOString(),
    logsource: logSource,
    filter: { rules: rules.length > 0 ? rules : 'any', ...written },
  };
  return stringify(document, STYLE);
}
