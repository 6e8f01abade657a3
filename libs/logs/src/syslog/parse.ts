import { newFields, type Fields } from '../event';

/** A capture of a TCP stream has each message's length before it. */
const PRIORITY = String.raw`(?:(?:\d{1,6} )?<(?<priority>\d{1,3})>)?`;
const ISO = String.raw`\d{4}-\d\d-\d\d[T ]\d\d:[\d:.]{5,15}(?:Z|[+-]\d\d:?\d\d)?`;
const WORDED = String.raw`(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec) +\d\d? (?:\d{4} )?\d\d:\d\d:\d\d(?:\.\d+)?`;
const DATA = String.raw`(?:\[(?:"(?:[^"\\]|\\.)*"|[^\]"])*\])+`;
const HOST = String.raw`(?<hostname>[a-zA-Z\d][\w.:-]*(?<!:))`;
/** BusyBox and the BSDs can write the facility and level out. */
const LEVEL = String.raw`<?(?<level>[a-z\d]+\.(?:emerg|alert|crit|err|warn|warning|notice|info|debug))>?`;
const TAG = String.raw`(?<program>[^\s:[]+)(?:\[(?<pid>\d+)\])?: ?`;

/** RFC 5424; and RFC 3164 as files have it, with any kind of time, and from a sender that names no host. */
const FORMS = [
  `${PRIORITY}1 (?<time>${ISO}) (?<hostname>\\S+) (?<program>\\S+) (?<pid>\\S+) (?<msgid>\\S+) (?:-|(?<data>${DATA})) ?\ufeff?(?<message>.*)`,
  `${PRIORITY}(?<time>${ISO}|${WORDED}):? ${HOST}(?: +|$)(?:${LEVEL} |: )?(?:${TAG})?(?<message>.*)`,
  `${PRIORITY}(?<time>${WORDED}):? ${TAG}(?<message>.*)`,
].map((form) => new RegExp(`^${form}$`, 's'));

const PARAMETER = /(?<= )([^\s="\]]{1,32})="((?:[^"\\]|\\.)*)"/gs;

/** The command comes last, and may hold anything. */
function addSudoParts(fields: Fields, message: string) {
  const [, before = '', command] = /^(.*? ; )COMMAND=(.*)/s.exec(message) ?? [];
  if (command === undefined) return;
  fields.COMMAND = command;
  for (const part of before.split(/ [:;] /)) {
    const [, name, value = ''] = /^(TTY|PWD|USER)=(.*)/s.exec(part) ?? [];
    if (name) fields[name] = value;
  }
}

/** Gives the program its plain name, by which rules are chosen, and names the parts that they read. */
export function withParts(fields: Fields) {
  const { program, message = '', data = '' } = fields;
  if (program) fields.program = String(program).replace(/^\/.*\/(?=.)|(?<=.)\(pam_\w+\)$/g, '');
  for (const [, name = '', value = ''] of String(data).matchAll(PARAMETER))
    fields[`data.${name}`] ??= value.replace(/\\(["\\\]])/g, '$1');
  if (fields.program === 'sudo') addSudoParts(fields, String(message));
  return fields;
}

/** Undefined if the text is no message. */
export function parseSyslog(text: string) {
  const groups = FORMS.find((form) => form.test(text))?.exec(text)?.groups;
  if (!groups) return undefined;
  const { time = '', ...parts } = groups;
  const fields = newFields();
  for (const [name, value] of Object.entries(parts))
    if (value && value !== '-') fields[name] = value;
  return { time, fields: withParts(fields) };
}

/** An application's own log may start its lines with a time too, but names no program after a host. */
export function isSyslog(line: string) {
  const { time = '', fields } = parseSyslog(line.trimEnd()) ?? {};
  if (!fields || fields.priority) return fields !== undefined;
  // So many programs write a date and a clock that it takes a process id to tell.
  const hasTag = /^\d\S* /.test(time) ? fields.pid : fields.program;
  return (
    hasTag !== undefined &&
    !/^(?:TRACE|DEBUG|INFO|NOTICE|WARN|WARNING|ERROR|FATAL)$/i.test(
      String(fields.hostname ?? fields.program),
    )
  );
}

/** Where the last message starts: a line that is indented carries on the one before. */
export function lastMessage(bytes: Buffer) {
  let at = bytes.length - 1;
  do at = at > 0 ? bytes.lastIndexOf('\n', at - 1) : -1;
  while (at >= 0 && (bytes[at + 1] === 0x20 || bytes[at + 1] === 0x09));
  return at + 1;
}
