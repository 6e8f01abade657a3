import { SECONDS_BEFORE_1970, Type } from '../evtx/layout';
import type { Element, Part } from '../xml/document';
import type { Instance, TypedValue } from './bin-xml';
import { classOf, GUID, NAMESPACE, SMALL_NUMBER, splitTime, type WindowsRecord } from './record';

export const element = (
  name: string,
  attributes: Record<string, Part>,
  ...content: Element['content']
): Element => ({
  name,
  attributes: Object.entries(attributes).map(([name, part]) => ({ name, parts: [part] })),
  content,
});

function integer(type: number, value: number | bigint | string, width: number) {
  const bytes = Buffer.alloc(8);
  bytes.writeBigUInt64LE(BigInt(value));
  return { type, bytes: bytes.subarray(0, width) };
}

const string = (text: string) => ({ type: Type.string, bytes: Buffer.from(text, 'utf16le') });

export function fileTimeOf(time: string) {
  const [seconds, fraction] = splitTime(time);
  const whole = BigInt(Date.parse(`${seconds}Z`) / 1000 + SECONDS_BEFORE_1970);
  return integer(Type.fileTime, whole * 10_000_000n + BigInt(fraction), 8);
}

/** The type that Windows would use, where that reads back as the same text. */
function typed(text: string): TypedValue {
  if (SMALL_NUMBER.test(text)) return integer(Type.uint32, text, 4);
  if (/^0x(?:0|[1-9a-f][\da-f]{0,15})$/.test(text)) return integer(Type.hex64, text, 8);
  if (GUID.test(text)) {
    const bytes = Buffer.from(text.replace(/[{}-]/g, ''), 'hex');
    bytes.subarray(0, 4).swap32();
    bytes.subarray(4, 8).swap16();
    return { type: Type.guid, bytes };
  }
  const parts = /^S-1-5(?:-(?:0|[1-9]\d{0,9})){1,15}$/.test(text) ? text.split('-').slice(3) : [];
  if (parts.length && parts.every((part) => Number(part) < 2 ** 32)) {
    const authority = Buffer.of(1, parts.length, 0, 0, 0, 0, 0, 5);
    const rest = parts.map((part) => integer(Type.uint32, part, 4).bytes);
    return { type: Type.sid, bytes: Buffer.concat([authority, ...rest]) };
  }
  return string(text);
}

const EVENT = element(
  'Event',
  { xmlns: NAMESPACE },
  element(
    'System',
    {},
    element('Provider', { Name: 0 }),
    element('EventID', {}, 1),
    element('Level', {}, 2),
    element('Keywords', {}, 3),
    element('TimeCreated', { SystemTime: 4 }),
    element('EventRecordID', {}, 5),
    element('Correlation', {}),
    element('Channel', {}, 6),
    element('Computer', {}, 7),
    element('Security', {}),
  ),
  8,
);

function dataInstance(data: WindowsRecord['data']): Instance {
  const names = Object.keys(data);
  const values = Object.values(data).map(typed);
  const types = values.map((value) => ('type' in value ? value.type : Type.binXml));
  const children = names.map((Name, index) =>
    element('Data', Name === 'Data' ? {} : { Name }, index),
  );
  return {
    key: JSON.stringify([names, types]),
    root: element('EventData', {}, ...children),
    values,
  };
}

/** As Windows writes it: one template for System, which takes that of the data as a value. */
export function eventInstance(record: WindowsRecord, data = dataInstance(record.data)): Instance {
  const { level, keywords } = classOf(record);
  const values = [
    string(record.provider),
    integer(Type.uint16, record.eventId, 2),
    integer(Type.uint8, level, 1),
    integer(Type.hex64, keywords, 8),
    fileTimeOf(record.time),
    integer(Type.uint64, record.recordId, 8),
    string(record.channel),
    string(record.computer),
    data,
  ];
  return { key: 'Event', root: EVENT, values };
}
