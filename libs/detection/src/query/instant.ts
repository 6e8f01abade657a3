const INSTANT =
  /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|UTC|[+-]\d\d:?\d\d)?)?$/i;

/** ISO 8601 as milliseconds since 1970. A time with no zone is UTC, and a day is its start. */
export function parseInstant(text: string): number | undefined {
  const [, day, time = '00:00', zone = 'Z'] = INSTANT.exec(text.trim()) ?? [];
  // Date.parse would take 30 February for 2 March.
  if (!day || !new Date(day).toJSON()?.startsWith(day)) return undefined;
  const instant = Date.parse(`${day}T${time}${/^[+-]/.test(zone) ? zone : 'Z'}`);
  return Number.isNaN(instant) ? undefined : instant;
}
