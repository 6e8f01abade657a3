import { newFields } from '../event';

const PRIORITY = String.raw`(?:<(?<priority>\d{1,3})>)?`;
const ISO = String.raw`\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[+-]\d\d:?\d\d)?`;
const YEARLESS = String.raw`(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec) +\d\d? \d\d:\d\d:\d\d(?:\.\d+)?`;
const DATA = String.raw`(?:\[(?:[^\]\\]|\\.)*\])+`;

/** RFC 5424; and RFC 3164 as files have it, with either kind of time. */
const FORMS = [
  `${PRIORITY}1 (?<time>${ISO}) (?<hostname>\\S+) (?<program>\\S+) (?<pid>\\S+) (?<msgid>\\S+) (?:-|(?<data>${DATA})) ?\ufeff?(?<message>.*)`,
  `${PRIORITY}(?<time>${ISO}|${YEARLESS}) (?<hostname>[a-zA-Z\\d][\\w.:-]*(?<!:)) (?:(?<program>[^\\s:[]+)(?:\\[(?<pid>\\d+)\\])?: ?)?(?<message>.*)`,
].map((form) => new RegExp(`^${form}$`, 's'));

/** Undefined if the text is no message. */
export function parseSyslog(text: string) {
  const groups = FORMS.find((form) => form.test(text))?.exec(text)?.groups;
  if (!groups) return undefined;
  const { time = '', ...parts } = groups;
  const fields = newFields();
  for (const [name, value] of Object.entries(parts))
    if (value && value !== '-') fields[name] = value;
  // Rules for sudo read these by name.
  if (parts.program === 'sudo') {
    for (const [, name = '', value = ''] of parts.message?.matchAll(
      /\b(TTY|PWD|USER|COMMAND)=((?<=COMMAND=).*|[^;]*?(?= ;))/gs,
    ) ?? [])
      fields[name] ??= value;
  }
  return { time, fields };
}

/** An application's own log may start its lines with a time too, but names no program after a host. */
export const isSyslog = (line: string) => {
  const fields = parseSyslog(line.trimEnd())?.fields;
  return (
    fields?.program !== undefined &&
    !/^(?:TRACE|DEBUG|INFO|WARN|WARNING|ERROR|FATAL)$/i.test(String(fields.hostname))
  );
};
