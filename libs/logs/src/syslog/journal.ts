import { textOf, type Fields } from '../event';
import type { JsonObject } from '../json/values';
import { plainEvent } from '../text/plain-event';
import { fromEpoch } from '../time';
import { withParts } from './parse';

export const isJournal = (record: JsonObject) => '__REALTIME_TIMESTAMP' in record;

const NAMES = {
  hostname: '_HOSTNAME',
  program: 'SYSLOG_IDENTIFIER',
  pid: '_PID',
  message: 'MESSAGE',
};

/** `journalctl -o json`: its own fields, and those of the same message in a file. */
export function journalEvent(fields: Fields) {
  for (const [name, own] of Object.entries(NAMES)) {
    const value = fields[own] ?? (name === 'program' ? fields._COMM : undefined);
    // A value with control characters comes as a list of its bytes.
    const isBytes = Array.isArray(value) && value.every((item) => /^\d{1,3}$/.test(item));
    const text = isBytes ? Buffer.from(value.map(Number)).toString() : textOf(value);
    if (text) fields[name] = text;
  }
  return plainEvent('syslog', withParts(fields), fromEpoch(String(fields.__REALTIME_TIMESTAMP)));
}
