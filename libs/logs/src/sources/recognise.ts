import type { TextFormat } from '../batch';
import { isEvtx } from '../evtx/file-header';
import { findLayout, mentionsEvents } from '../json/layout';
import { encodingOf } from '../text/encoding';
import { nextXmlRecord } from '../xml/boundaries';
import { hasTime, headerAfter, whyNoEvents } from '../zeek/header';

export type Content =
  | { kind: 'evtx' | 'gzip' | 'zip' }
  | { kind: 'text'; format: TextFormat; encoding: string }
  | { kind: 'other'; problem: string; unreadable?: boolean };

const EXPORT = 'Export the log as EVTX or XML.';
const UNPACK = 'Unpack it first: only zip and gzip are read.';

/** Logs and archives that are not read: passing over them in silence would hide events. */
const UNSUPPORTED: [offset: number, signature: string, problem: string][] = [
  [257, 'ustar', `It is a tar archive. ${UNPACK}`],
  [0, '7z\xbc\xaf', `It is a 7-Zip archive. ${UNPACK}`],
  [0, 'Rar!\x1a', `It is a RAR archive. ${UNPACK}`],
  [0, '\xfd7zXZ', `It is compressed with xz. ${UNPACK}`],
  [4, '1AY&SY', `It is compressed with bzip2. ${UNPACK}`],
  [0, '\x28\xb5\x2f\xfd', `It is compressed with Zstandard. ${UNPACK}`],
  [4, 'LfLe', 'It is a log in the old EVT format. Convert it with "wevtutil epl /lf".'],
];

/** How other exports show a Windows event: as XML amid text, as a table, or as JSON of their own. */
const TRACES_OF_EVENTS =
  /<Event\s+xmlns=|^Log Name: |^"?(?:Level|Keywords)"?[,\t]"?Date and Time|[",]EventRecordID[",]|"(?:winlog\.\w+|RecordNumber)"\s*:/im;

const skipped = (problem: string): Content => ({ kind: 'other', problem });
const unreadable = (problem: string): Content => ({ kind: 'other', problem, unreadable: true });

function recogniseText(head: Buffer, whole: boolean): Content {
  const encoding = encodingOf(head);
  const bytes = encoding === 'utf-8' ? head : Buffer.from(new TextDecoder(encoding).decode(head));
  const start = bytes.toString('utf8', 0, 64 * 1024).trimStart();
  if (start === '' && whole) return skipped('It is empty.');
  if (/^[[{<R]\0[^\0]\0|^\0[[{<R]\0[^\0]/.test(start)) {
    return unreadable('It is UTF-16 without a byte order mark. Save it as UTF-8.');
  }
  // A file that was split, or a tool's banner, puts a line or two of something else first.
  const opens = (pattern: RegExp) => start.split(/\n\s*/, 3).some((line) => pattern.test(line));

  if (opens(/^#(separator|fields)\s/)) {
    // Logs that were joined may start with one that has no events.
    const isOfEvents = start.match(/^#fields\s.*/gm)?.some((fields) => hasTime({ fields }));
    if (isOfEvents) return { kind: 'text', format: { format: 'zeek', header: {} }, encoding };
    return skipped(whyNoEvents(headerAfter(bytes, {})));
  }
  if (/^\d{10}\.\d{6}\t/.test(start)) {
    return unreadable(
      'It seems to be a Zeek log without its header. Give the whole file, or use "zeek-cut -C".',
    );
  }
  if (opens(/^(- )?</) && nextXmlRecord(bytes, 0) >= 0) {
    return { kind: 'text', format: { format: 'xml' }, encoding };
  }
  const layout = opens(/^[[{]/) ? findLayout(bytes) : undefined;
  if (layout) return { kind: 'text', format: { format: 'json', layout }, encoding };
  if (/^(\[\s*)?\{|^\[\s*\]/.test(start)) {
    return mentionsEvents(start) || TRACES_OF_EVENTS.test(start)
      ? unreadable(
          `It is JSON that names Windows events, but is damaged or in an unknown shape. ${EXPORT}`,
        )
      : skipped('It is JSON, but holds no Windows events.');
  }
  if (/^(<\?xml[^>]*>\s*)?(<Events>\s*)?<Event\s+xmlns/.test(start)) {
    return unreadable('It is event XML, but is damaged or cut short.');
  }
  if (TRACES_OF_EVENTS.test(start)) {
    return unreadable(`It seems to hold Windows events, in a form that is not read. ${EXPORT}`);
  }
  if (start.startsWith('<')) return skipped('It is XML, but holds no Windows events.');
  return skipped('It is not a Windows event log.');
}

/** What a file is, from its first bytes. `whole` says that there are no more. */
export function recognise(head: Buffer, whole: boolean): Content {
  const has = (offset: number, signature: string) =>
    head.toString('latin1', offset, offset + signature.length) === signature;
  if (has(0, '\x1f\x8b')) return { kind: 'gzip' };
  if (has(0, 'PK\x03\x04') || has(0, 'PK\x05\x06')) return { kind: 'zip' };
  const [, , problem] = UNSUPPORTED.find(([offset, signature]) => has(offset, signature)) ?? [];
  if (problem) return unreadable(problem);
  return isEvtx(head) ? { kind: 'evtx' } : recogniseText(head, whole);
}
