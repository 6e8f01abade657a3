import { BATCH_BYTES } from '../batch';
import { linesIn } from '../text/lines';

/** The start of a record: its host if it names one, its type, and the time and number of its event. */
export const AUDIT_START = /^(?:node=(\S+) )?type=(\S+) msg=audit\((\d+\.\d+):(\d+)\):? ?/;

/** What `ausearch` prints between events. */
export const isRuling = (line: string) => /^(?:----|time->|\s*$)/.test(line);

/** On a busy machine, this much of other events may stand between two records of one. */
const WIDEST_GAP = 64 * 1024;

type Line = [start: number, end: number];

interface Group {
  /** False for a line that is no record, which stands alone. */
  isEvent: boolean;
  lines: [Line, ...Line[]];
  end: number;
}

/** The records of each event, in the order in which the events start. */
export function groupsIn(bytes: Buffer) {
  const groups: Group[] = [];
  const byStamp = new Map<string, Group>();
  for (const line of linesIn(bytes)) {
    const [start, end] = line;
    const [, node, , time, serial] =
      AUDIT_START.exec(bytes.toString('latin1', start, Math.min(end, start + 400))) ?? [];
    const stamp = `${node} ${time} ${serial}`;
    const open = byStamp.get(stamp);
    // Where exports that overlap were joined, the whole event comes again.
    if (open && start - open.end <= WIDEST_GAP && bytes.compare(bytes, ...open.lines[0], ...line)) {
      open.lines.push(line);
      open.end = end;
      continue;
    }
    const group: Group = { isEvent: time !== undefined, lines: [line], end };
    groups.push(group);
    if (group.isEvent) byStamp.set(stamp, group);
  }
  return groups;
}

/** The last place with only whole events before it, so that a batch splits none. */
export function lastAuditEvent(bytes: Buffer, gap = WIDEST_GAP) {
  const whole = bytes.lastIndexOf('\n') + 1;
  let [cut, reach] = [0, 0];
  for (const { lines, end } of groupsIn(bytes.subarray(0, whole))) {
    if (reach > whole - Math.min(gap, WIDEST_GAP)) break;
    if (lines[0][0] >= reach) cut = lines[0][0];
    reach = Math.max(reach, end);
  }
  // Where events overlap without end, splitting a few is better than giving up on all.
  return cut || (bytes.length > 3 * BATCH_BYTES ? whole : 0);
}
