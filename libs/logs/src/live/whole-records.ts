import { lastAuditEvent } from '../auditd/lines';
import type { JsonLayout, TextFormat } from '../batch';
import {
  lastJsonRecord,
  objectEnd,
  OPEN_BRACE,
  skipFiller,
  skipWrapping,
} from '../json/boundaries';
import { lastMessage } from '../syslog/parse';
import { lastRecord } from '../text/boundaries';

const linesEnd = (bytes: Buffer) => bytes.lastIndexOf('\n') + 1;

function wholeJson(bytes: Buffer, layout: JsonLayout) {
  const skip = layout.wrapped ? skipWrapping : skipFiller;
  for (let whole = Math.max(0, lastJsonRecord(bytes, layout)); ;) {
    const start = skip(bytes, whole);
    if (start === bytes.length) return Math.max(whole, linesEnd(bytes));
    const end = bytes[start] === OPEN_BRACE ? objectEnd(bytes, start) : -1;
    if (end < 0) return whole;
    whole = end;
  }
}

const XML_END = /<\/Event>\s*(?:<\/Events>\s*)?$/;

/**
 * Where the whole records end, in a file that is still being written. A syslog message or an audit
 * event has no end mark, so one that reaches into the last `unripe` bytes may yet gain a line.
 */
export function wholeRecords(bytes: Buffer, text: TextFormat, unripe: number) {
  if (text.format === 'json') return wholeJson(bytes, text.layout);
  if (
    text.format === 'xml' &&
    XML_END.test(bytes.toString('latin1', Math.max(0, bytes.length - 64)))
  )
    return bytes.length;
  if (text.format !== 'syslog' && text.format !== 'auditd')
    return Math.max(0, lastRecord(bytes, text));
  const lines = linesEnd(bytes);
  if (unripe === 0) return lines;
  return text.format === 'syslog' ? lastMessage(bytes) : lastAuditEvent(bytes, unripe);
}
