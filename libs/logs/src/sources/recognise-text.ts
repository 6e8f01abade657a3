import { AUDIT_START } from '../auditd/lines';
import type { TextFormat } from '../batch';
import { isDigest } from '../cloudtrail/json';
import { findCsvLayout } from '../csv/layout';
import { findLayout, mentionsEvents } from '../json/layout';
import { isSyslog } from '../syslog/parse';
import { nextXmlRecord } from '../xml/boundaries';
import { hasTime, headerAfter, whyNoEvents } from '../zeek/header';

/** `unreadable` says that it may well hold events, as opposed to not being a log. */
export interface NotRead {
  problem: string;
  unreadable?: boolean;
}

export const skipped = (problem: string): NotRead => ({ problem });
export const unreadable = (problem: string): NotRead => ({ problem, unreadable: true });

const EXPORT = 'Export the log as EVTX or XML.';

/** How other exports show a Windows event. Read as any table or JSON, no rule would see them. */
const TRACES_OF_EVENTS =
  /<Event\s+xmlns=|^Log Name: |^"?(?:Level|Keywords)"?[,\t]"?Date and Time|[",]EventRecordID[",]|"(?:winlog\.\w+|RecordNumber)"\s*:/im;

function recogniseJson(
  bytes: Buffer,
  start: string,
  startsRecord: boolean,
): TextFormat | NotRead | undefined {
  if (isDigest(start))
    return skipped('It is a CloudTrail digest, which lists files and holds no events.');
  const namesWindows = mentionsEvents(start) || TRACES_OF_EVENTS.test(start);
  // A manual may start with a bracket too, and quote a log further down.
  const mayBeAny = !namesWindows && startsRecord;
  const layout =
    findLayout(bytes) ?? (mayBeAny ? findLayout(bytes, { anyWithTime: true }) : undefined);
  if (layout) return { format: 'json', layout };
  if (!/^(\[\s*)?\{|^\[\s*\]/.test(start)) return undefined;
  return namesWindows
    ? unreadable(
        `It is JSON that names Windows events, but is damaged or in an unknown shape. ${EXPORT}`,
      )
    : skipped('It is JSON, but holds no records with a time.');
}

function recogniseZeek(bytes: Buffer, start: string): TextFormat | NotRead {
  // Logs that were joined may start with one that has no events.
  const isOfEvents = start.match(/^#fields\s.*/gm)?.some((fields) => hasTime({ fields }));
  return isOfEvents ? { format: 'zeek', header: {} } : skipped(whyNoEvents(headerAfter(bytes, {})));
}

/** Logs in a form that is not read, each with its mend. */
const OTHER_FORMS: [RegExp, string][] = [
  [
    /^(<\?xml[^>]*>\s*)?(<Events>\s*)?<Event\s+xmlns/,
    'It is event XML, but is damaged or cut short.',
  ],
  [TRACES_OF_EVENTS, `It seems to hold Windows events, in a form that is not read. ${EXPORT}`],
  [
    /^\d{10}\.\d{6}\t/,
    'It seems to be a Zeek log without its header. Give the whole file, or use "zeek-cut -C".',
  ],
  [
    /^(?:node=\S+ )?type=\S+ msg=audit\(\d+[/.-]\d+[/.-]/m,
    'It is what "ausearch -i" prints. Give audit.log itself, or use "ausearch --raw".',
  ],
];

/** What UTF-8 text is. `writtenAt` is when its file was last changed. */
export function recogniseText(bytes: Buffer, writtenAt: number): TextFormat | NotRead {
  const start = bytes.toString('utf8', 0, 64 * 1024).trimStart();
  if (/^.\0[^\0]\0|^\0.\0[^\0]/.test(start) && /^\0?[[{<R#]/.test(start)) {
    return unreadable('It is UTF-16 without a byte order mark. Save it as UTF-8.');
  }
  // A file that was split, or a tool's banner, puts a line or two of something else first.
  const lines = start.split(/\n\s*/, 3);
  const opens = (pattern: RegExp) => lines.some((line) => pattern.test(line));

  if (opens(/^#(separator|fields)\s/)) return recogniseZeek(bytes, start);
  if (opens(AUDIT_START)) return { format: 'auditd' };
  if (lines.some(isSyslog) && !opens(TRACES_OF_EVENTS)) return { format: 'syslog', writtenAt };
  if (opens(/^(- )?</) && nextXmlRecord(bytes, 0) >= 0) return { format: 'xml' };
  const json = opens(/^[[{]/) && recogniseJson(bytes, start, opens(/^(?:\[ *)?\{/));
  if (json) return json;
  const [, problem] = OTHER_FORMS.find(([pattern]) => pattern.test(start)) ?? [];
  if (problem) return unreadable(problem);
  if (start.startsWith('<')) return skipped('It is XML, but holds no Windows events.');
  // Untrimmed, since the layout counts lines.
  const layout = findCsvLayout(bytes.toString('utf8').replace(/^\ufeff/, ''));
  return layout
    ? { format: 'csv', layout }
    : skipped('It is not a log of a known kind, nor a table with a time column.');
}
