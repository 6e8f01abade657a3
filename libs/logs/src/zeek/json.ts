import { newFields, textOf, type Fields } from '../event';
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

/** Sites that feed Elasticsearch or Splunk often have Zeek write `_` for the dot. */
function withDots(written: Fields) {
  const fields = newFields();
  for (const [name, value] of Object.entries(written))
    fields[name.replace(/^id_(?=(?:orig|resp)_[hp]$)/, 'id.')] = value;
  return fields;
}

export function zeekEvent(written: Fields) {
  const fields = written.id_orig_h ? withDots(written) : written;
  // When the line was written, which the same event in the other format does not say.
  delete fields._write_ts;
  for (const [name, value] of Object.entries(withPath(fields))) {
    const isTime = TIMES.test(name) || (name === 'from' && fields._path === 'kerberos');
    if (isTime && typeof value === 'string') fields[name] = zeekTime(value);
  }
  return plainEvent('zeek', fields, textOf(fields.ts));
}
