import { lastAuditEvent } from '../auditd/lines';
import type { TextFormat } from '../batch';
import { lastRow } from '../csv/rows';
import { lastJsonRecord, nextJsonRecord } from '../json/boundaries';
import { lastMessage } from '../syslog/parse';
import { lastXmlRecord, nextXmlRecord } from '../xml/boundaries';
import { headerAfter } from '../zeek/header';

// Where records start, found without parsing any. Each gives -1 if none does.

const afterBreak = (at: number) => (at < 0 ? at : at + 1);

export function lastRecord(bytes: Buffer, text: TextFormat) {
  if (text.format === 'json') return lastJsonRecord(bytes, text.layout);
  if (text.format === 'csv') return lastRow(bytes, text.layout.delimiter);
  if (text.format === 'auditd') return lastAuditEvent(bytes);
  if (text.format === 'syslog') return lastMessage(bytes);
  return text.format === 'xml' ? lastXmlRecord(bytes) : afterBreak(bytes.lastIndexOf('\n'));
}

export function nextRecord(bytes: Buffer, text: TextFormat) {
  if (text.format === 'json') return nextJsonRecord(bytes, text.layout);
  return text.format === 'xml' ? nextXmlRecord(bytes, 0) : afterBreak(bytes.indexOf('\n'));
}

/** The format of what follows these bytes, for a log whose header may change on the way. */
export const formatAfter = (bytes: Buffer, text: TextFormat): TextFormat =>
  text.format === 'zeek' ? { ...text, header: headerAfter(bytes, text.header) } : text;
