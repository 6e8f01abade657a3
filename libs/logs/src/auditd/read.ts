import type { TextBatch } from '../batch';
import { newFields, type Fields } from '../event';
import type { Tally } from '../tally';
import { plainEvent } from '../text/plain-event';
import { TextRecords } from '../text/records';
import { fromEpoch } from '../time';
import { AUDIT_START, groupsIn, isRuling } from './lines';
import { withMeaning } from './meaning';

/** The kernel quotes these, or writes them in hexadecimal if they hold a space or worse. */
const ENCODED = /^(?:proctitle|name|cwd|exe|comm|key|cmd|acct|data|path|dir|file|watch|ocomm)$/;
const ARGUMENT = /^a\d+(?:\[\d+\])?$/;
/** A program's own `msg` runs to the last apostrophe, since a name in it may hold one. */
const PAIR = /(?<![\w[\]-])([\w[\]-]+)=(?:"([^"]*)"|(?<=msg=)'(.*)'|(\{[^{}]*\})|([^\s']*))/gs;
/** Each item of these belongs with the same item of the others, so none is dropped as a repeat. */
const OF_PATHS = /^(?:name|nametype|objtype)$/;
const REPEATS_SOUGHT = 32;

const decoded = (text: string) =>
  /^(?:[\dA-F]{2})+$/.test(text)
    ? Buffer.from(text, 'hex').toString().replace(/\0+$/, '').replaceAll('\0', ' ')
    : text;

function add(fields: Fields, name: string, value: string) {
  const earlier = fields[name];
  if (earlier === undefined) fields[name] = value;
  else {
    const list = typeof earlier === 'string' ? [earlier] : earlier;
    if (!OF_PATHS.test(name) && list.includes(value, -REPEATS_SOUGHT)) return;
    list.push(value);
    fields[name] = list;
  }
}

function addPairs(fields: Fields, text: string, within: string) {
  for (const [, name = '', quoted, inner, braced, bare = ''] of text.matchAll(PAIR)) {
    const isArgument = within === 'EXECVE' && ARGUMENT.test(name);
    const value = quoted ?? braced ?? (isArgument || ENCODED.test(name) ? decoded(bare) : bare);
    if (inner !== undefined) {
      add(fields, name, inner);
      if (within !== 'msg') addPairs(fields, inner, 'msg');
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
  for (const line of text.split('\n')) {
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
      type,
    );
  }
  return plainEvent('auditd', withMeaning(fields), fromEpoch(time));
}

export function readAudit(bytes: Buffer, batch: TextBatch, tally: Tally) {
  const records = new TextRecords(bytes, batch, tally);
  for (const { isEvent, lines } of groupsIn(bytes)) {
    const text = lines.map((line) => bytes.toString('utf8', ...line)).join('\n');
    if (isEvent) records.addJoined(lines[0][0], text, auditEvent);
    else if (!isRuling(text)) records.reject(lines[0][0], 'it is no audit record');
  }
}
