/** An event to write, for samples, benchmarks and tests. */
export interface WindowsRecord {
  /** ISO 8601 in UTC, with up to seven digits of a fraction. */
  time: string;
  recordId: number;
  eventId: number;
  provider: string;
  channel: string;
  computer: string;
  /** A key of `Data` is written as unnamed data, as classic providers log it. */
  data: Record<string, string>;
}

export const NAMESPACE = 'http://schemas.microsoft.com/win/2004/08/events/event';

const AUDIT_FAILURES = new Set([4625, 4771]);

/** The level and keywords that Windows would give it. */
export function classOf({ provider, eventId }: WindowsRecord) {
  if (provider !== 'Microsoft-Windows-Security-Auditing') {
    return { level: 4, keywords: '0x8000000000000000', audit: undefined };
  }
  return AUDIT_FAILURES.has(eventId)
    ? { level: 0, keywords: '0x8010000000000000', audit: 'Failure' }
    : { level: 0, keywords: '0x8020000000000000', audit: 'Success' };
}

/** The time to the second, and its fraction in seven digits. */
export function splitTime(time: string): [seconds: string, fraction: string] {
  const [seconds = '', fraction = ''] = time.replace('Z', '').split('.');
  return [seconds, fraction.padEnd(7, '0').slice(0, 7)];
}

export const GUID = /^\{[\dA-F]{8}(?:-[\dA-F]{4}){3}-[\dA-F]{12}\}$/;
export const SMALL_NUMBER = /^(?:0|[1-9]\d{0,8})$/;
