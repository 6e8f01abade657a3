/** The start of a record: its host if it names one, its type, and the time and number of its event. */
export const AUDIT_START = /^(?:node=(\S+) )?type=(\S+) msg=audit\((\d+\.\d+):(\d+)\):? ?/;

/** What `ausearch` prints between events. */
export const isRuling = (line: string) => /^(?:----|time->|\s*$)/.test(line);

/** What the records of one event share. Undefined if the line is no record. */
export function stampAt(bytes: Buffer, start: number, end: number) {
  const [, node, , time, serial] =
    AUDIT_START.exec(bytes.toString('latin1', start, Math.min(end, start + 400))) ?? [];
  return time && `${node} ${time} ${serial}`;
}

/** Where the last event starts, so that a batch ends on a whole one. */
export function lastAuditEvent(bytes: Buffer) {
  const end = bytes.lastIndexOf('\n');
  const lineBefore = (at: number) => (at > 0 ? bytes.lastIndexOf('\n', at - 1) + 1 : 0);
  let start = lineBefore(end);
  const stamp = stampAt(bytes, start, end);
  if (!stamp) return end + 1;
  while (start > 0 && stampAt(bytes, lineBefore(start - 1), start) === stamp)
    start = lineBefore(start - 1);
  return start;
}
