import { now } from '#services/time/clock';
import { dayjs } from '@parapet/domain/time/dayjs';
import { recordExport } from './record-export';

/** Long enough for any browser to have started saving. */
const KEEP_MS = 60_000;

const TYPES = {
  csv: 'text/csv',
  html: 'text/html',
  md: 'text/markdown',
  json: 'application/stix+json',
  yml: 'application/yaml',
  jsonl: 'application/x-ndjson',
};

/** Saves a file that the platform made, as `<name>-<UTC time>.<extension>`. */
export function saveFile(name: string, extension: keyof typeof TYPES, text: string | Blob) {
  const stamp = dayjs.utc(now()).format('YYYY-MM-DD[T]HHmm');
  const link = document.createElement('a');
  const file = new Blob([text], { type: TYPES[extension] });
  link.href = URL.createObjectURL(file);
  link.download = `${name}-${stamp}Z.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
  return { fileName: link.download, bytes: file.size };
}

/** The same for a file that the console made, of which the audit log has yet to hear. */
export function download(...file: Parameters<typeof saveFile>): void {
  const { fileName, bytes } = saveFile(...file);
  void recordExport(fileName, bytes);
}

/** A time as exports state it: ISO 8601 in UTC, which sorts and never needs a zone explained. */
export const exportedTime = (millis: number | null | undefined) =>
  millis == null ? undefined : new Date(millis).toISOString();
