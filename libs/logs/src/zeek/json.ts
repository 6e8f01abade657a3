import { textOf, type Fields } from '../event';
import { isObject, type JsonObject } from '../json/values';
import { plainEvent } from '../text/plain-event';
import { withPath } from './paths';
import { zeekTime } from './values';

/** The fields of Zeek's own logs that no other program is likely to write beside a `ts`. */
const OWN_FIELDS = [
  '_path',
  'id.orig_h',
  'id_orig_h',
  'certificate.serial',
  'seen_bytes',
  'msg_types',
  'compile_ts',
  'software_type',
  'suppress_for',
  'issuerNameHash',
  'port_proto',
  'issuer_subject',
  'percent_lost',
  'events_queued',
];

/** JSON has no types, so the times are known by name. */
const TIMES =
  /^(?:ts|times\.\w+|certificate\.not_valid_\w+|till|(?:this|next)Update|compile_ts|(?:ref|org|rec|xmt)_time)$/;

export const isZeek = (record: JsonObject) =>
  'ts' in record &&
  (OWN_FIELDS.some((name) => name in record) ||
    (isObject(record.id) && 'orig_h' in record.id) ||
    ('notice' in record && 'name' in record));

export function zeekEvent(fields: Fields) {
  // When the line was written, which the same event in the other format does not say.
  delete fields._write_ts;
  // Sites that feed Elasticsearch or Splunk often have Zeek write `_` for the dot.
  for (const end of ['orig_h', 'orig_p', 'resp_h', 'resp_p']) {
    const value = fields[`id_${end}`];
    if (value === undefined) continue;
    fields[`id.${end}`] = value;
    delete fields[`id_${end}`];
  }
  for (const [name, value] of Object.entries(withPath(fields))) {
    const isTime = TIMES.test(name) || (name === 'from' && fields._path === 'kerberos');
    if (isTime && typeof value === 'string') fields[name] = zeekTime(value);
  }
  return plainEvent('zeek', fields, textOf(fields.ts));
}
