import { joined, q } from '../query';
import { distinct } from '../subject';

/**
 * True of at least the events with these values of `host.name`, where '' stands for none. They are
 * written out, so that the scan reads no more of any other event.
 */
export function writtenBy(names: string[], column = q`"host.name"`) {
  if (names.includes('')) return q`true`;
  const each = distinct(names).map((name) => q`${name}`);
  return each.length > 0 ? q`${column} IN (${joined(each, ', ')})` : q`false`;
}
