import type { TextBatch } from '../batch';
import type { Fields } from '../event';
import { asIso } from '../generic/times';
import type { Tally } from '../tally';
import { linesIn } from '../text/lines';
import { plainEvent } from '../text/plain-event';
import { TextRecords } from '../text/records';
import { monthNumber } from '../time';
import { parseSyslog } from './parse';

const DAY = 86_400_000;
/** Far enough back to reach a 29 February. */
const YEARS_TRIED = 8;

/** The latest such time that is not after the file was last written, in any zone. */
function withYear(time: string, writtenAt: number) {
  const [month = '', day = '', clock] = time.split(/ +/);
  const latest = new Date(writtenAt + DAY).toISOString();
  const date = `${monthNumber(month)}-${day.padStart(2, '0')}`;
  const days = Array.from(
    { length: YEARS_TRIED },
    (_, back) => `${parseInt(latest) - back}-${date}`,
  );
  const found = days.find((each) => each <= latest && new Date(each).toJSON()?.startsWith(each));
  return found ? `${found}T${clock}` : time;
}

const hasYear = (time: string) => /(?:^| )\d{4}\b/.test(time);

/** Without `writtenAt`, a time that names no year cannot be read. */
export const syslogEvent = (fields: Fields, time: string, writtenAt?: number) =>
  plainEvent(
    'syslog',
    fields,
    hasYear(time) || writtenAt === undefined ? asIso(time) : withYear(time, writtenAt),
  );

export function readSyslog(bytes: Buffer, batch: TextBatch & { writtenAt: number }, tally: Tally) {
  const records = new TextRecords(bytes, batch, tally);
  let lacksYear = false;
  function build(text: string) {
    const message = parseSyslog(text.trimEnd());
    if (!message) throw new Error('it does not start with a time and a host');
    lacksYear ||= !hasYear(message.time);
    return syslogEvent(message.fields, message.time, batch.writtenAt);
  }

  let open: [start: number, end: number] | undefined;
  for (const [start, end] of linesIn(bytes)) {
    const first = bytes.toString('latin1', start, start + 3);
    // journalctl indents the further lines of a message, and marks each start of the machine.
    if (open && /^[ \t]/.test(first)) open[1] = end;
    else if (first !== '-- ') {
      if (open) records.add(...open, build);
      open = [start, end];
    }
  }
  if (open) records.add(...open, build);
  if (!lacksYear) return;
  const written = new Date(batch.writtenAt).toISOString().slice(0, 10);
  tally.notes.push(
    `Its times name no year, and were placed in the year up to the file's date, ${written}.`,
  );
}
