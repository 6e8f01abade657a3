const formats = new Map<string, Intl.DateTimeFormat>();

/** A zone's offset at a moment, such as "UTC+01:00". */
export function utcOffset(timeZone: string, ms: number): string {
  const format =
    formats.get(timeZone) ??
    new Intl.DateTimeFormat('en-GB', { timeZone, timeZoneName: 'longOffset' });
  formats.set(timeZone, format);
  return `UTC${/[+-]\d\d:\d\d/.exec(format.format(ms))?.[0] ?? '+00:00'}`;
}
