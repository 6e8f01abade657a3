import type { TextBatch } from '../batch';
import { newFields, type Fields } from '../event';
import type { Tally } from '../tally';
import { linesIn } from '../text/lines';
import { plainEvent } from '../text/plain-event';
import { TextRecords } from '../text/records';
import { fromEpoch } from '../time';
import { AUDIT_START, isRuling, stampAt } from './lines';

/** The kernel quotes these, or writes them in hexadecimal if they hold a space or worse. */
const ENCODED = /^(?:proctitle|name|cwd|exe|comm|key|cmd|acct|data|path|dir|file|watch|ocomm)$/;
const ARGUMENT = /^a\d+(?:\[\d+\])?$/;
const PAIR = /([\w[\]-]+)=(?:"([^"]*)"|'([^']*)'|(\{[^}]*\})|([^\s']*))/g;

const decoded = (text: string) =>
  /^(?:[\dA-F]{2})+$/.test(text)
    ? Buffer.from(text, 'hex').toString().replace(/\0+$/, '').replaceAll('\0', ' ')
    : text;

function add(fields: Fields, name: string, value: string) {
  const earlier = fields[name];
  if (earlier === undefined) fields[name] = value;
  else if (![earlier].flat().includes(value)) fields[name] = [earlier, value].flat();
}

function addPairs(fields: Fields, text: string, isExecve: boolean) {
  for (const [, name = '', quoted, inner, braced, bare = ''] of text.matchAll(PAIR)) {
    const isArgument = isExecve && ARGUMENT.test(name);
    const value = quoted ?? braced ?? (isArgument || ENCODED.test(name) ? decoded(bare) : bare);
    if (inner !== undefined) {
      add(fields, name, inner);
      addPairs(fields, inner, false);
    } else if (isArgument) {
      // A long argument comes in numbered pieces.
      const whole = name.replace(/\[.*/, '');
      fields[whole] = /\[[1-9]/.test(name) ? `${fields[whole] ?? ''}${value}` : value;
    } else add(fields, name, value);
  }
}

/** The records of one event become one set of fields, and a name that repeats a list. */
function auditEvent(text: string) {
  const fields = newFields();
  const isLaunch = /^(?:node=\S+ )?type=EXECVE /m.test(text);
  let time = '';
  for (const line of text.split(/\r?\n/)) {
    const [start = '', node, type = '', seconds = '', serial = ''] = AUDIT_START.exec(line) ?? [];
    time = seconds;
    if (node) add(fields, 'node', node);
    add(fields, 'type', type);
    add(fields, 'serial', serial);
    // The enriched format adds names for the numbers, after a separator.
    const pairs = line.slice(start.length).replace('\x1d', ' ');
    // The call's own arguments, which are addresses in memory, make way for the program's.
    addPairs(
      fields,
      isLaunch && type === 'SYSCALL' ? pairs.replace(/ a(?=\d=)/g, ' syscall_a') : pairs,
      type === 'EXECVE',
    );
  }
  return plainEvent('auditd', fields, fromEpoch(time));
}

export function readAudit(bytes: Buffer, batch: TextBatch, tally: Tally) {
  const records = new TextRecords(bytes, batch, tally);
  let open: { stamp: string; start: number; end: number } | undefined;
  for (const [start, end] of linesIn(bytes)) {
    const stamp = stampAt(bytes, start, end);
    if (open && stamp === open.stamp && start - open.end <= 2) {
      open.end = end;
      continue;
    }
    if (open) records.add(open.start, open.end, auditEvent);
    open = stamp ? { stamp, start, end } : undefined;
    if (!stamp && !isRuling(bytes.toString('latin1', start, end)))
      records.reject(start, 'it is no audit record');
  }
  if (open) records.add(open.start, open.end, auditEvent);
}
