import { now } from '#services/time/clock';
import { dayjs } from '@parapet/domain/time/dayjs';

/** Long enough for any browser to have started saving. */
const KEEP_MS = 60_000;

const TYPES = {
  csv: 'text/csv',
  html: 'text/html',
  md: 'text/markdown',
  json: 'application/stix+json',
  jsonl: 'application/x-ndjson',
};

/** Saves text as `<name>-<UTC time>.<extension>`. */
export function download(name: string, extension: keyof typeof TYPES, text: string | Blob): void {
  const stamp = dayjs.utc(now()).format('YYYY-MM-DD[T]HHmm');
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: TYPES[extension] }));
  link.download = `${name}-${stamp}Z.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}

/** A time as exports state it: ISO 8601 in UTC, which sorts and never needs a zone explained. */
export const exportedTime = (millis: number | null | undefined) =>
  millis == null ? undefined : new Date(millis).toISOString();
