import { joined, NO_EVENT, q, within } from '../query';
import { onHosts } from '../reach';
import { distinct } from '../subject';

/**
 * True of at least the events with these values of `host.name`, where '' stands for none. They are
 * written out, so that the scan reads no more of any other event.
 */
export function writtenBy(names: string[], column = q`"host.name"`) {
  if (names.includes('')) return q`true`;
  const each = distinct(names).map((name) => q`${name}`);
  return each.length > 0
    ? within(onHosts(names), q`${column} IN (${joined(each, ', ')})`)
    : NO_EVENT;
}
