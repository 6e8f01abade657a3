import { escapeAttribute, escapeText } from '../xml/render';
import { classOf, GUID, NAMESPACE, SMALL_NUMBER, splitTime, type WindowsRecord } from './record';

function dumpValue(name: string, text: string) {
  if (name === 'Data') return { '#text': [text] };
  if (SMALL_NUMBER.test(text)) return Number(text);
  return GUID.test(text) ? text.slice(1, -1) : text;
}

function dataElement([name, text]: [string, string]) {
  const label = name === 'Data' ? '' : ` Name="${escapeAttribute(name)}"`;
  return `<Data${label}>${escapeText(text)}</Data>`;
}

/** One line, as `evtx_dump -o jsonl` writes it. */
export function toEvtxDump(record: WindowsRecord): string {
  const [seconds, fraction] = splitTime(record.time);
  const { level, keywords } = classOf(record);
  const data = Object.entries(record.data).map(([name, text]) => [name, dumpValue(name, text)]);
  return JSON.stringify({
    Event: {
      '#attributes': { xmlns: NAMESPACE },
      System: {
        Provider: { '#attributes': { Name: record.provider } },
        EventID: record.eventId,
        Level: level,
        Keywords: keywords,
        TimeCreated: { '#attributes': { SystemTime: `${seconds}.${fraction.slice(0, 6)}Z` } },
        EventRecordID: record.recordId,
        Correlation: null,
        Channel: record.channel,
        Computer: record.computer,
        Security: null,
      },
      EventData: Object.fromEntries(data),
    },
  });
}

/** One line, as Winlogbeat 8 writes it to a file. */
export function toWinlogbeat(record: WindowsRecord): string {
  const [seconds, fraction] = splitTime(record.time);
  const { audit } = classOf(record);
  const { Data, ...named } = record.data;
  return JSON.stringify({
    '@timestamp': `${seconds}.${fraction.slice(0, 3)}Z`,
    event: { code: String(record.eventId), kind: 'event', provider: record.provider },
    log: { level: 'information' },
    host: { name: record.computer.toLowerCase() },
    winlog: {
      channel: record.channel,
      computer_name: record.computer,
      event_id: String(record.eventId),
      provider_name: record.provider,
      record_id: record.recordId,
      keywords: audit && [`Audit ${audit}`],
      event_data: Data === undefined ? named : { ...named, param1: Data },
    },
  });
}

const NXLOG_NAMES =
  /^(?:Data|Channel|Computer|Hostname|SourceName|EventID|Level|Version|Task|Message|ProcessID)$/;

/** One line, as NXLog's im_msvistalog and to_json() write it. Data whose name it uses goes in as XML. */
export function toNxlog(record: WindowsRecord): string {
  const [seconds, fraction] = splitTime(record.time);
  const { keywords, audit } = classOf(record);
  const own = {
    EventTime: `${seconds}.${fraction.slice(0, 6)}+00:00`,
    Hostname: record.computer,
    Keywords: BigInt(keywords).toString(),
    EventType: audit ? `AUDIT_${audit.toUpperCase()}` : 'INFO',
    LevelValue: audit ? 0 : 4,
    EventID: record.eventId,
    SourceName: record.provider,
    RecordNumber: record.recordId,
    Channel: record.channel,
  };
  const hidden = Object.entries(record.data).filter(([name]) => NXLOG_NAMES.test(name));
  return JSON.stringify({
    ...own,
    ...Object.fromEntries(Object.entries(record.data).filter(([name]) => !NXLOG_NAMES.test(name))),
    EventData: hidden.map(dataElement).join('') || undefined,
    SourceModuleType: 'im_msvistalog',
  });
}

/** One `<Event>`, as wevtutil writes it. */
export function toXml(record: WindowsRecord): string {
  const { level, keywords } = classOf(record);
  const data = Object.entries(record.data).map(dataElement);
  return (
    `<Event xmlns="${NAMESPACE}"><System><Provider Name="${escapeAttribute(record.provider)}"/>` +
    `<EventID>${record.eventId}</EventID><Level>${level}</Level><Keywords>${keywords}</Keywords>` +
    `<TimeCreated SystemTime="${splitTime(record.time).join('.')}Z"/>` +
    `<EventRecordID>${record.recordId}</EventRecordID><Correlation/>` +
    `<Channel>${escapeText(record.channel)}</Channel>` +
    `<Computer>${escapeText(record.computer)}</Computer><Security/></System>` +
    `<EventData>${data.join('')}</EventData></Event>`
  );
}
